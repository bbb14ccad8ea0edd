// What a file's columns are for, to begin with.
import type { Preview, Roles } from '../../api';

const NONE: Roles = {
  text: [],
  also: [],
  labels: null,
  truth: null,
  noAnswer: [],
  leftOut: [],
  cleaning: 'asWritten',
  merging: 'none',
};

/** The app's guess, except where a choice made for an earlier reading of the file still applies. */
export function rolesFor(preview: Preview | null, earlier?: Roles): Roles {
  const guessed = preview?.roles ?? NONE;
  // A reading that fails has no columns, and the next may have them all again.
  if (!earlier || !preview) return earlier ?? guessed;
  const kept = preview.columns.filter((name) => earlier.text.includes(name));
  const text = kept.length > 0 && !preview.intake.split ? kept : guessed.text;
  const ifFree = (role: string | null): string | null =>
    preview.columns.find((name) => name === role && !text.includes(name)) ?? null;
  const also = guessed.also.filter((name) => !text.includes(name));
  const merging =
    preview.hasReferences && earlier.text.length > 0 ? earlier.merging : guessed.merging;
  return {
    ...earlier,
    text,
    also,
    merging,
    labels: ifFree(earlier.labels),
    truth: ifFree(earlier.truth),
  };
}
