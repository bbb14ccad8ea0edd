// Text without the differences that a person does not type, or that their keyboard decides.

/** Accents, unseen controls, and in Arabic the tatweel, the hamza and the vowel points. */
const MARKS = /[\p{Diacritic}\p{Cf}\u0640]|[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]/gu;
/** Arabic letters that are written for one another, and their Persian forms. */
const LETTERS: Record<string, string> = { ٱ: 'ا', ة: 'ه', ە: 'ه', ى: 'ي', ی: 'ي', ک: 'ك' };
const DIGIT = /\p{Nd}/u;

/** Unicode has each script's digits in a run from zero to nine, and some runs adjoin. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** A class's key, or a key that was pressed. An accented letter is a key of its own. */
export function foldedKey(key: string): string {
  return key.toLowerCase().replace(/\p{Nd}/gu, (digit) => `${valueOf(digit)}`);
}

/** A name, or what was typed to find it. */
export function folded(text: string): string {
  return foldedKey(text.normalize('NFKD'))
    .replace(MARKS, '')
    .replace(/\p{sc=Arabic}/gu, (letter) => LETTERS[letter] ?? letter)
    .replace(/[_-]/g, ' ')
    .trim();
}
