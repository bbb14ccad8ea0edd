// The names of files, and asking where one is to be saved.
import { ask, pickNewFile } from '../api';
import { t, withoutIsolation } from '../i18n';

export interface FileKind {
  name: string;
  extension: string;
}

export const PROJECT: FileKind = { name: t('common-project-file'), extension: 'tagalong' };

/** A table is written in whichever of these formats its name ends in. */
const TABLES = ['csv', 'tsv', 'xlsx', 'jsonl', 'ris', 'sav', 'parquet'];

export function fileName(path: string): string {
  return path.split(/[/\\]/).pop() ?? path;
}

/** A path without its extension, from which to name a file beside it. */
export function stem(path: string): string {
  return path.replace(/\.[^./\\]*$/, '');
}

export function kindOf(extension: string): FileKind {
  return { name: extension.toUpperCase(), extension };
}

/** The name that is suggested, and any that is typed, is given its kind's extension and cut to fit. */
export async function pickDestination(
  title: string,
  suggested: string,
  { name, extension }: FileKind,
): Promise<string | null> {
  const mended = (path: string, others: string[] = []): Promise<string> =>
    ask({ type: 'destination', path, extensions: [extension, ...others] });
  const offered = await mended(`${withoutIsolation(suggested)}.${extension}`);
  const typed = await pickNewFile(title, offered, [{ name, extensions: [extension] }]);
  return typed && mended(typed, TABLES.includes(extension) ? TABLES : []);
}
