// Quantities that take words as well as figures.
import { t } from './catalogue';
import { atLeast, atMost, fixed } from './formats';

/** Rounded outward. */
export function range({ low, high }: { low: number; high: number }, decimals = 1): string {
  return t('common-range', { low: atLeast(low, decimals), high: atMost(high, decimals) });
}

export function duration(seconds: number): string {
  if (seconds < 50) return t('common-under-a-minute');
  const minutes = Math.round(seconds / 60);
  if (seconds < 5400) return t('common-minutes', { minutes });
  return t('common-hours', { hours: Math.round(seconds / 3600) });
}

export function bytes(size: number): string {
  return size < 1e9
    ? t('common-megabytes', { size: Math.ceil(size / 1e6) })
    : t('common-gigabytes', { size: fixed(size / 1e9, 1) });
}

export function rowName({ row, copies }: { row: number; copies: number }): string {
  return copies > 1
    ? t('common-row-and-copies', { row, others: copies - 1 })
    : t('common-row', { row });
}

/** What is being done, with the time that it still needs once that is known. */
export function underWay(doing: string, secondsLeft: number | null): string {
  return secondsLeft === null
    ? t('common-under-way', { doing })
    : t('common-under-way-for', { doing, time: duration(secondsLeft) });
}
