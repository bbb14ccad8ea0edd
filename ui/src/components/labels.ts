// Classes and labels as the window shows them.
import type { ClassId, ClassView } from '../api';
import { t } from '../i18n';
import { shortName } from './shortNames';

export const COLOURS = [
  t('classes-teal'),
  t('classes-orange'),
  t('classes-blue'),
  t('classes-pink'),
  t('classes-olive'),
  t('classes-purple'),
  t('classes-red'),
  t('classes-sky'),
  t('classes-brown'),
  t('classes-grey'),
];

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

/** A label's classes. A reply can be older than a class's deletion, which is then left out. */
export function classesOf(classes: ClassView[], label: ClassId[]): ClassView[] {
  return label.flatMap((id) => classes.find((one) => one.id === id) ?? []);
}

export function namesOf(classes: ClassView[], label: ClassId[]): string {
  return classesOf(classes, label)
    .map(({ name }) => shortName(classes, name, 'lines'))
    .join('; ');
}

/** A class's tooltip. */
export function described({ name, definition }: ClassView): string {
  return definition ? t('common-class-defined', { name, definition }) : name;
}

/** What either way of offering the classes is given. */
export interface ClassOffer {
  classes: ClassView[];
  multiLabel: boolean;
  ticked: ClassId[];
  disabled: boolean;
  compact: boolean;
  onpick: (id: ClassId) => void;
}
