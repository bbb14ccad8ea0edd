// The logic within components: markup in a sentence, highlighted words, selections and roles.
import { createRawSnippet, mount } from 'svelte';
import type { Component } from 'svelte';
import { expect, test } from 'vitest';

import type { Preview } from '../src/api';
import Marked from '../src/components/Marked.svelte';
import Sentence from '../src/components/Sentence.svelte';
import { between, includes, size, toggled } from '../src/features/documents/selection';
import { rolesFor } from '../src/features/import/roles';

function drawn<Props extends Record<string, unknown>>(component: Component<Props>, props: Props) {
  const target = document.createElement('p');
  mount(component, { target, props });
  return target;
}

test('a sentence draws a snippet in its place, and a person’s text as text', () => {
  const second = createRawSnippet(() => ({ render: () => '<b>bold</b>' }));
  const sentence = drawn(Sentence, { id: 'and', first: '<b>\ufdd0typed</b>', second });
  expect(sentence.textContent).toBe('<b>typed</b> and bold');
  expect([...sentence.children].map((child) => child.outerHTML)).toEqual(['<b>bold</b>']);
});

test('words are marked from their start, and anywhere in a script without spaces', () => {
  const marked = drawn(Marked, {
    text: 'Refunded, not prefunded (c++) 服务很好',
    words: ['refund', 'c++', '很'],
  });
  const marks = [...marked.querySelectorAll('mark')].map((mark) => mark.textContent);
  expect(marks).toEqual(['Refunded', 'c++', '很']);
});

test('a selection is split and extended by ticking', () => {
  const holed = toggled(between(9, 2), 5);
  expect(holed).toEqual([
    [2, 5],
    [6, 10],
  ]);
  expect([4, 5, 9, 10].map((place) => includes(holed, place))).toEqual([true, false, true, false]);
  expect(size(toggled(holed, 0))).toBe(8);
  expect(toggled(between(3, 3), 3)).toEqual([]);
});

test('a file that is read again keeps the roles whose columns it still has', () => {
  const reading = (...columns: string[]) =>
    ({ columns, intake: {}, roles: { ...rolesFor(null), text: columns.slice(0, 1) } }) as Preview;
  const chosen = {
    ...rolesFor(null),
    text: ['why', 'more'],
    labels: 'code',
    truth: 'gold',
    noAnswer: ['n/a'],
  };
  expect(rolesFor(reading('id', 'why', 'code'), chosen)).toEqual({
    ...chosen,
    text: ['why'],
    truth: null,
  });
  expect(rolesFor(reading('code', 'gold'), chosen)).toEqual({
    ...chosen,
    text: ['code'],
    labels: null,
  });
  expect(rolesFor(null, chosen)).toEqual(chosen);
});
