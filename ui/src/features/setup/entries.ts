// The classes of a project that is being set up.
import type { ClassEntry } from '../../api';

export function named(name: string): ClassEntry {
  return { code: null, name, heading: '', definition: '' };
}

const folded = (name: string): string => name.trim().toLowerCase();

/** Whether an entry is for a class that the file has, by its name or by its code. */
export function describes({ name, code }: ClassEntry, fixed: string): boolean {
  return folded(name) === folded(fixed) || `${code}` === fixed;
}
