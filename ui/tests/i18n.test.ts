// Figures in several locales, and messages put into words. Expected forms are the CLDR's.
import { afterEach, describe, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** The module as it loads on a system with this locale. */
function on(language: string): Promise<typeof import('../src/i18n')> {
  vi.stubGlobal('navigator', { language });
  vi.resetModules();
  return import('../src/i18n');
}

describe('figures', () => {
  test.each([
    ['en-US', '1,234,567', '87.5%', '−0.29', 'Apr 3, 2025'],
    ['de-DE', '1.234.567', '87,5\u00a0%', '−0,29', '03.04.2025'],
    ['fr-FR', '1\u202f234\u202f567', '87,5\u00a0%', '−0,29', '3 avr. 2025'],
    ['en-IN', '12,34,567', '87.5%', '−0.29', '3 Apr 2025'],
    ['tr-TR', '1.234.567', '%87,5', '−0,29', '3 Nis 2025'],
  ])('follow %s', async (locale, ...expected) => {
    const { number, percent, fixed, date } = await on(locale);
    const written = [number(1234567), percent(0.875, 1), fixed(-0.29, 2), date('2025-04-03')];
    expect(written.map((one) => one.replace('\u202f%', '\u00a0%'))).toEqual(expected);
  });

  test.each(['C', 'c', 'POSIX', 'de_DE.UTF-8', ''])(
    'are English for the bad tag “%s”',
    async (tag) => {
      expect((await on(tag)).number(1234.5)).toBe('1,234.5');
    },
  );

  test('never claim more than was shown', async () => {
    const { percent, atLeast, range, level } = await on('en');
    expect([percent(0.9996), percent(0.9996, 1), percent(1)]).toEqual(['99%', '99.9%', '100%']);
    expect([atLeast(0.949), atLeast(0.29)]).toEqual(['94%', '29%']);
    expect(range({ low: 0.7629, high: 0.8501 })).toBe('76.2% to 85.1%');
    expect(range({ low: 0, high: 0 })).toBe('0.0% to 0.0%');
    expect([level(0.95), level(0.9875)]).toEqual(['95%', '98.75%']);
  });

  test('times are rounded to what can be known', async () => {
    expect([49, 89, 90, 5399, 5400].map((await on('en')).duration)).toEqual([
      'under a minute',
      'about a minute',
      'about 2 minutes',
      'about 90 minutes',
      'about 2 hours',
    ]);
  });
});

describe('a message', () => {
  test('has English plurals with the system’s figures', async () => {
    // French takes 0 as singular, and Russian 21.
    expect((await on('fr')).t('documents-rows', { rows: 0 })).toBe('0 rows');
    expect((await on('ru')).t('documents-rows', { rows: 21 })).toBe('21 rows');
    const { t } = await on('de');
    expect([1, 1500].map((rows) => t('documents-rows', { rows }))).toEqual(['1 row', '1.500 rows']);
    expect(t('documents-under', { share: 0.5 })).toBe('Under 50\u00a0% sure');
  });

  test('may hold messages and lists, and never reads a value as Fluent', async () => {
    const { inWords, t } = await on('de');
    expect(t('verbatim', { text: [2500, 0.5] })).toBe('2.500, 0,5');
    const first = {
      id: 'verbatim',
      args: { text: ['{ $second }', { id: 'common-row', args: { row: 1000 } }] },
    };
    expect(inWords({ id: 'and', args: { first, second: 2500 } })).toBe(
      '{ $second }, Row 1.000 and 2.500',
    );
  });

  test('isolates a right-to-left name, and no other', async () => {
    const { t } = await on('en');
    expect(t('setup-remove-class', { name: 'سعر 2' })).toBe('Remove \u2068سعر 2\u2069');
    expect(t('setup-remove-class', { name: 'Price' })).toBe('Remove Price');
  });

  test('that is unknown or lacks a value does not throw', async () => {
    const { t } = await on('en');
    expect([t('no-such-message'), t('common-row')]).toEqual(['no-such-message', 'Row {$row}']);
  });
});
