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

/** An estimate is never said to be 100% while its interval allows for mistakes. */
export function estimate({ value, low }: { value: number; low: number }): string {
  return value >= 0.995 && low < 1 ? '>99%' : percent(value);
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

/** Classes up to this many have a digit key each; more are found by typing. */
export const KEYED_CLASSES = 10;

export function classKey(index: number): string {
  return String((index + 1) % 10);
}
