// Finding a class by what is typed, and telling long names apart.
import { describe, expect, test } from 'vitest';

import { folded, foldedKey } from '../src/components/folding';
import { shortName } from '../src/components/shortNames';
import type { Room } from '../src/components/shortNames';

describe('folding', () => {
  test.each([
    ['أسعار', 'اسعار'],
    ['إلغاء', 'الغاء'],
    ['آراء', 'اراء'],
    ['ٱلله', 'الله'],
    ['خدمة', 'خدمه'],
    ['شكوى', 'شكوي'],
    ['شکایت', 'شكايت'],
    ['مسؤول', 'مسوول'],
    ['خدمـــات', 'خدمات'],
    ['مُشْكِلَةٌ', 'مشكله'],
    ['Café_Crème', 'cafe creme'],
    ['ＡＴＭ', 'atm'],
    ['٠١٢٣٤٥٦٧٨٩', '0123456789'],
    ['۰۱۲۳۴۵۶۷۸۹', '0123456789'],
    ['０９ ०९ ๐๙ 𝟘𝟡', '09 09 09 09'],
  ])('%s is found by %s', (name, typed) => {
    expect([folded(name), folded(typed)]).toEqual([typed, typed]);
  });

  test('keeps the vowels that a script cannot do without', () => {
    expect(folded('काम')).not.toBe(folded('कम'));
  });

  test('a key is any script’s digit, in either case, but keeps its accent', () => {
    expect([...'٣۳３𝟛Qé'].map(foldedKey)).toEqual([...'3333qé']);
  });
});

describe('short names', () => {
  const short = (room: Room, ...names: string[]): string[] => {
    const all = names.map((name) => ({ name }));
    return names.map((name) => shortName(all, name, room));
  };
  const about = ['delivery', 'payment'].map((word) => `Customer service complaint about ${word}`);

  test('lose no more of a shared beginning than they must', () => {
    expect(short('lines', ...about)).toEqual([
      '…complaint about delivery',
      '…complaint about payment',
    ]);
    expect(short('tight', ...about)).toEqual(['…about delivery', '…about payment']);
  });

  test('stay whole if they fit, or differ early', () => {
    const names = ['card_late', 'card_lost', 'A long name that is like no other at all'];
    expect(short('tight', ...names)).toEqual(names);
  });

  test('keep every word at which they part from another', () => {
    const names = ['Staff', 'Food'].flatMap((what) =>
      ['good', 'bad'].map((how) => `${what} at the restaurant: ${how}`),
    );
    expect(short('tight', ...names)).toEqual(['Staff…good', 'Staff…bad', 'Food…good', 'Food…bad']);
  });

  test('lose even their first word if the last says enough', () => {
    expect(short('tight', ...about, 'Other')).toEqual(['…delivery', '…payment', 'Other']);
    expect(short('line', ...about, 'Other')[0]).toBe('Customer…delivery');
  });

  test.each([
    [['Problem with the delivery', 'Problem with the delivery driver']],
    [['Satisfaction of the customer > 5', 'Satisfaction of the customer < 5']],
    [['KundenzufriedenheitsumfrageA', 'KundenzufriedenheitsumfrageB']],
    [['شكوى العميل بخصوص خدمة التوصيل', 'شكوى العميل بخصوص خدمة الدفع']],
  ])('differ within their room: %s', (names) => {
    expect(new Set(short('tight', ...names).map((name) => name.slice(0, 16))).size).toBe(2);
  });

  test('count a wide character twice', () => {
    expect(short('tight', '关于客户服务的投诉：快', '关于客户服务的投诉：慢')).toEqual([
      '…投诉：快',
      '…投诉：慢',
    ]);
  });
});
