// Figures and dates, written as the system's locale writes them.

/** WebKitGTK passes on a POSIX locale's name, which need not be a language tag. */
function systemLocale(): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(navigator.language)[0] ?? 'en';
  } catch {
    return 'en';
  }
}

const LOCALE = systemLocale();
/** Making one takes far longer than using it, and a key press uses dozens. */
const formats = new Map<string, Intl.NumberFormat>();

export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(LOCALE, options);
  formats.set(key, format);
  return format.format(value);
}

/** What divides the thousands, for the charts that the app draws. */
export const THOUSANDS: string | null =
  new Intl.NumberFormat(LOCALE).formatToParts(1e6).find(({ type }) => type === 'group')?.value ??
  null;

const places = (decimals: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

export function fixed(value: number, decimals: number): string {
  return number(value, places(decimals)).replace('-', '−');
}

/** Never rounds up to 100%, which would claim that nothing is wrong. */
export function percent(share: number, decimals = 0): string {
  const most = share < 1 ? 100 - 10 ** -decimals : 100;
  const rounded = Number(Math.min(100 * share, most).toFixed(decimals));
  return number(rounded / 100, { style: 'percent', ...places(decimals) });
}

/** Rounded down, so that it promises no more than was shown. */
export function atLeast(share: number, decimals = 0): string {
  const steps = 10 ** (decimals + 2);
  return percent(Math.floor(share * steps + 1e-9) / steps, decimals);
}

/** Rounded up, for the same reason. */
export function atMost(share: number, decimals = 0): string {
  const steps = 10 ** (decimals + 2);
  return percent(Math.max(0, Math.ceil(share * steps - 1e-9)) / steps, decimals);
}

/** A target or a confidence level, with only the decimals that it has. */
export function level(share: number): string {
  return number(share, { style: 'percent', maximumFractionDigits: 7 });
}

/** From `2025-04-03`, which is that day in every time zone. */
export function date(day: string): string {
  return new Date(day).toLocaleDateString(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
}
