// Names that are cut off at their end look alike if they begin alike. This takes words out of the
// beginning that they share, until the word that tells them apart is in sight.

type Named = readonly { name: string }[];

/** The letters that fit in the smallest window: in a tag, on a line, and on a button's lines. */
const ROOMS = { tight: 16, line: 22, lines: 32 };
export type Room = keyof typeof ROOMS;
/** Those left for the word that tells. It is the same for all, so that like names are cut alike. */
const TELLING = 9;

const WIDE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const LETTER = String.raw`\p{L}\p{M}\p{N}`;
/** With what follows it. A wide character counts as a word, and so does each part of a long one. */
const WORD = new RegExp(`(?:${WIDE}|[${LETTER}]{1,12})[^${LETTER}]*|[^${LETTER}]+`, 'gu');
const EVERY_WIDE = new RegExp(String.raw`${WIDE}|[\u3000-\u303f\uff01-\uff60]`, 'gu');

const wordsOf = (name: string): string[] => name.match(WORD) ?? [];
const bare = (words: string): string => words.replace(/[\s_]+$/, '');
const widthOf = (text: string): number => text.replace(EVERY_WIDE, '..').length;
const beginning = (words: string[], count: number): string => bare(words.slice(0, count).join(''));

/** Each run of words that have been taken out becomes one ellipsis. */
function joined(words: (string | null)[]): string {
  let text = '';
  for (const word of words) text = word ? text + word : `${text.replace(/[\s_…]+$/, '')}…`;
  return text;
}

/** How many of the names have each beginning, and each word. */
type Census = Record<'beginnings' | 'words', Map<string, number>>;
/** Every row of a list asks for the same. */
const censuses = new WeakMap<Named, Census>();

function tally(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function censusOf(all: Named): Census {
  let census = censuses.get(all);
  if (!census) {
    const names = all.map(({ name }) => wordsOf(name));
    const beginnings = names.flatMap((words) => words.map((_, at) => beginning(words, at + 1)));
    census = { beginnings: tally(beginnings), words: tally(names.flat().map(bare)) };
    censuses.set(all, census);
  }
  return census;
}

/** One of these classes' names, for a place with this much room. Any other text stays whole. */
export function shortName(all: Named, name: string, room: Room): string {
  if (widthOf(name) <= ROOMS[room] || !all.some((one) => one.name === name)) return name;
  const [words, census] = [wordsOf(name), censusOf(all)];
  const sharing = (count: number): number =>
    census.beginnings.get(beginning(words, count)) ?? all.length;
  // A word tells if some name parts from this one there. A name that others go on from ends so.
  const tells = words.map((_, at) => sharing(at + 1) < sharing(at));
  const last = sharing(words.length) > 1 ? words.length - 1 : tells.lastIndexOf(true);

  const shown: (string | null)[] = [...words];
  const before = [...words.keys()].filter((at) => at < last);
  // Earlier words that tell go last, and only if no other name has the last one.
  const isEnough = census.words.get(bare(words[last] ?? '')) === 1;
  const spare = [...before.filter((at) => !tells[at]), ...(isEnough ? before : [])];
  for (const at of spare) {
    if (widthOf(joined(shown.slice(0, last))) + TELLING > ROOMS[room]) shown[at] = null;
  }
  return joined(shown);
}
