// Getting a codebook from a file, another project or the clipboard.
import { ask, pickFile } from '../api';
import type { ClassEntry, FoundCodebook } from '../api';
import { t } from '../i18n';

/** Call it within `attempt`, as the next one too. */
export async function pickCodebook(): Promise<(FoundCodebook & { path: string }) | null> {
  const kinds = 'xlsx,xls,ods,csv,tsv,txt,tagalong';
  const extensions = `${kinds},${kinds.toUpperCase()}`.split(',');
  const path = await pickFile(t('classes-import-title'), [
    { name: t('classes-codebooks'), extensions },
  ]);
  return path ? { ...(await ask({ type: 'readCodebook', path })), path } : null;
}

/** Takes over the pasting of several names or of a table, and leaves that of one name alone. */
export function pastedClasses(event: ClipboardEvent): Promise<ClassEntry[]> | null {
  const text = (event.clipboardData?.getData('text/plain') ?? '').replace(/[\r\n]+$/, '');
  if (text.split(/[\r\n\t]+/).filter((cell) => cell.trim() !== '').length < 2) return null;
  event.preventDefault();
  // A single row of cells is a list of names.
  const table = /[\r\n]/.test(text) ? text : text.replaceAll('\t', '\n');
  return ask({ type: 'pastedCodebook', text: table });
}
