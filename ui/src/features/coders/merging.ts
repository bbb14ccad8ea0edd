// Taking the labels from a colleague's file.
import { Action, ask, pickFile } from '../../api';
import { PROJECT } from '../../components/files';
import { inWords, t } from '../../i18n';
import { navigation } from '../../state/navigation.svelte';
import { notices } from '../../state/notices.svelte';

const merging = new Action();

/** Asks whose they are if neither `colleague` nor the file says. */
export async function merge(path: string, colleague: string | null): Promise<void> {
  const take = async (): Promise<void> => {
    notices.say(inWords(await ask({ type: 'merge', path, colleague })));
    navigation.dialog = null;
    navigation.go('coders');
  };
  await merging.run(take, { needsName: () => (navigation.dialog = { unnamed: path }) });
}

export async function takeLabels(): Promise<void> {
  const filter = { name: PROJECT.name, extensions: [PROJECT.extension] };
  const path = await pickFile(t('coders-open-title'), [filter]);
  if (path) await merge(path, null);
}
