// Choosing the file that a colleague has sent back.
import { pickFile } from '../../api';
import { PROJECT } from '../../components/files';
import { t } from '../../i18n';
import { merge } from '../../state/merging';

export async function takeLabels(): Promise<void> {
  const filter = { name: PROJECT.name, extensions: [PROJECT.extension] };
  const path = await pickFile(t('coders-open-title'), [filter]);
  if (path) await merge(path, null);
}
