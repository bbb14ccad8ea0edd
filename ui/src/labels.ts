// Classes and labels as the window shows them.
import type { ClassView, LabelSource } from './api';

export const COLOURS = 'Teal Orange Blue Pink Olive Purple Red Sky Brown Grey'.split(' ');

export function tint(colour: number): string {
  return `var(--class-${colour % COLOURS.length})`;
}

/** Whether every class has a key that is one press. If not, classes are found by typing. */
export function hasPressedKeys(classes: ClassView[]): boolean {
  return classes.every(({ key }) => [...key].length === 1);
}

/** Lets a name such as `card_not_working` wrap between its words. */
export function breakable(name: string): string {
  return name.replaceAll('_', '_\u200B');
}

export const SOURCES: Record<LabelSource, string> = {
  human: 'You',
  colleague: 'A colleague',
  duplicate: 'Same text',
  imported: 'From a file',
  bulk: 'In bulk',
  machine: 'Machine',
};

/** What either way of offering the classes is given. */
export interface ClassOffer {
  classes: ClassView[];
  several: boolean;
  ticked: number[];
  disabled: boolean;
  compact: boolean;
  onpick: (index: number) => void;
}
