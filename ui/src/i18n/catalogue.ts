// Puts messages into words, the page's own and the app's, from the Fluent catalogue.
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { FluentFunction, FluentVariable } from '@fluent/bundle';

import type { Message } from '../api/types';
import { date, level, number, percent } from './formats';

export type Argument = string | number | Message | Argument[];

const FILES = import.meta.glob<string>('../../../assets/locales/en/**/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Chooses its plural by the catalogue's language, and its digits by the system's locale. */
class LocalNumber extends FluentNumber {
  override toString(): string {
    return number(this.value, this.opts);
  }
}

/** What the catalogue's sentences may call. */
export const FUNCTIONS: Record<string, FluentFunction> = {
  NUMBER: ([value], options) => {
    const plain = Object.entries(options).map(([name, option]) => [name, option.valueOf()]);
    return new LocalNumber(Number(value), Object.fromEntries(plain));
  },
  PERCENT: ([share], { decimals }) => percent(Number(share), Number(decimals ?? 0)),
  LEVEL: ([share]) => level(Number(share)),
  DATETIME: ([day]) => date(String(day)),
};

const bundle = new FluentBundle('en', { functions: FUNCTIONS, useIsolating: false });
for (const file of Object.values(FILES)) bundle.addResource(new FluentResource(file));

/** The blocks of right-to-left scripts, and the controls that set a direction. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name from reordering the sentence around it. Other names stay as they can be copied. */
function isolated(text: string): string {
  return REORDERS.test(text) ? `\u2068${text}\u2069` : text;
}

/** For words that become a file's name. */
export function withoutIsolation(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}

function text(value: Argument): string {
  if (typeof value === 'number') return number(value);
  if (Array.isArray(value)) return value.map(text).join(', ');
  return value instanceof Object ? inWords(value) : isolated(String(value));
}

/**
 * A message by its id, or the id itself if the catalogue lacks it. Write the id and the names of the
 * arguments out at the call, where a test compares them with the catalogue's.
 */
export function t(id: string, args: Record<string, Argument> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return id;
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(args)) {
    variables[name] = typeof value === 'number' ? new LocalNumber(value) : text(value);
  }
  // Given a list for its errors, Fluent marks a missing value in the sentence instead of throwing.
  return bundle.formatPattern(pattern, variables, []);
}

/** A message that the app sent, or nothing where it sent none. */
export function inWords(message: Message | null | undefined): string {
  return message ? t(message.id, message.args) : '';
}
