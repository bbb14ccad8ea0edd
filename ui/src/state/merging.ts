// Taking the labels from a colleague's file, or from another copy of the project.
import { Action } from '../api';
import { inWords } from '../i18n';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';
import { openProject } from './project.svelte';

const merging = new Action();

/** Asks whose they are if neither `colleague` nor the file says. */
export async function merge(path: string, colleague: string | null): Promise<void> {
  const take = async (): Promise<void> => {
    notices.say(inWords(await openProject.send({ type: 'merge', path, colleague })));
    navigation.dialog = null;
    navigation.go('coders');
  };
  await merging.run(take, { needsName: () => (navigation.dialog = { unnamed: path }) });
}
