// The names of files, and asking where one is to be saved.
import { pickNewFile } from '../api';
import { t, withoutIsolation } from '../i18n';

export interface FileKind {
  name: string;
  extension: string;
}

export const PROJECT: FileKind = { name: t('common-project-file'), extension: 'tagalong' };

export function fileName(path: string): string {
  return path.split(/[/\\]/).pop() ?? path;
}

/** A path without its extension, from which to name a file beside it. */
export function stem(path: string): string {
  return path.replace(/\.[^./\\]*$/, '');
}

export function asProject(path: string): string {
  return /\.tagalong$/i.test(path) ? path : `${path}.tagalong`;
}

export function kindOf(extension: string): FileKind {
  return { name: extension.toUpperCase(), extension };
}

/** The suggested path is given its kind's extension. */
export function pickDestination(
  title: string,
  suggested: string,
  { name, extension }: FileKind,
): Promise<string | null> {
  const path = `${withoutIsolation(suggested)}.${extension}`;
  return pickNewFile(title, path, [{ name, extensions: [extension] }]);
}
