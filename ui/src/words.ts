// Numbers and times as the window says them.

export function number(value: number): string {
  return value.toLocaleString('en');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

/** Never rounds up to 100%, which would claim that nothing is wrong. */
export function percent(share: number, decimals = 0): string {
  const most = share < 1 ? 100 - 10 ** -decimals : 100;
  return `${Math.min(100 * share, most).toFixed(decimals)}%`;
}

/** An estimate is never said to be exactly 100% while its interval allows for mistakes. */
export function estimate({ value, low }: { value: number; low: number }, decimals = 0): string {
  return value >= 1 - 0.005 / 10 ** decimals && low < 1 ? '≈100%' : percent(value, decimals);
}

/** Rounded down, so that it promises no more than was shown. */
export function atLeast(share: number, decimals = 0): string {
  const steps = 10 ** (decimals + 2);
  return percent(Math.floor(share * steps + 1e-9) / steps, decimals);
}

/** Rounded outward. */
export function range({ low, high }: { low: number; high: number }): string {
  return `${atLeast(low, 1)} to ${percent(Math.max(0, Math.ceil(high * 1000 - 1e-9)) / 1000, 1)}`;
}

/** A target or a confidence level, with only the decimals that it has. */
export function level(share: number): string {
  return `${Math.round(share * 1e9) / 1e7}%`;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function duration(seconds: number): string {
  if (seconds < 50) return 'under a minute';
  if (seconds < 90) return 'about a minute';
  if (seconds < 5400) return `about ${Math.round(seconds / 60)} minutes`;
  return `about ${Math.round(seconds / 3600)} hours`;
}

export function fileName(path: string): string {
  return path.split(/[/\\]/).pop() ?? path;
}

export function bytes(size: number): string {
  return size < 1e9 ? `${Math.ceil(size / 1e6)} MB` : `${(size / 1e9).toFixed(1)} GB`;
}

export function rowName({ row, copies }: { row: number; copies: number }): string {
  return `Row ${number(row)}${copies > 1 ? ` and ${count(copies - 1, 'identical row')}` : ''}`;
}

export const PROJECT = { name: 'Tagalong project', extension: 'tagalong' };

export function asProject(path: string): string {
  return /\.tagalong$/i.test(path) ? path : `${path}.tagalong`;
}

/** A new project's classes have a digit key each, up to this many. */
export const KEYED_CLASSES = 10;

export function classKey(index: number): string {
  return String((index + 1) % 10);
}

/** A name for a file that belongs with a project, in the same folder. */
export function besideProject(path: string, ending: string): string {
  return `${path.replace(/\.tagalong$/i, '')} ${ending}`;
}
