// The open project when replies and events cross, and what waits for a save or an answer.
import { beforeEach, expect, test } from 'vitest';

import type { ProjectView } from '../src/api';
import { confirm, confirmation } from '../src/state/confirm.svelte';
import { navigation } from '../src/state/navigation.svelte';
import { openProject } from '../src/state/project.svelte';
import { keepTyping, saveNote } from '../src/state/typing';
import { step } from '../src/state/undo';
import { fakeApp, verbatim } from './app';

const view = (version: number, more: object = {}) =>
  ({ path: 'a.tagalong', version, classes: [], last: null, ...more }) as unknown as ProjectView;

beforeEach(() => {
  openProject.view = view(5);
  navigation.go('label');
});

test('only a newer view of the open project is taken', () => {
  openProject.refresh(view(4));
  openProject.refresh(view(9, { path: 'b.tagalong' }));
  expect(openProject.view?.version).toBe(5);
  openProject.refresh(view(6));
  expect(openProject.view?.version).toBe(6);
});

test('Undo waits for the label that it is to take back', async () => {
  const asked = fakeApp();
  void openProject.log({ type: 'decide', row: 1, label: [0] });
  const undone = step('undo');
  expect(asked(1)).toBeUndefined();
  await asked(0)!.reply(view(6, { last: { what: verbatim('Price') } }));
  expect(asked(1)?.request).toEqual({ type: 'undo' });
  await asked(1)!.reply(view(7));
  await undone;
  expect(openProject.view?.version).toBe(7);
});

test('the list is no longer filtered by a class that has gone', () => {
  openProject.refresh(view(6, { classes: [{ id: 0 }, { id: 1 }, { id: 2 }] }));
  navigation.browse({ class: 2, words: 'late' });
  expect(navigation.query.class).toBe(2);
  openProject.refresh(view(7, { classes: [{ id: 0 }, { id: 2 }] }));
  expect(navigation.query.class).toBe(2);
  openProject.refresh(view(8, { classes: [{ id: 0 }, { id: 3 }] }));
  expect(navigation.query).toMatchObject({ class: null, words: 'late' });
});

test('a step is refused until the last is answered', async () => {
  const asked = fakeApp();
  const steps = [1, 2].map((row) => openProject.log({ type: 'decide', row, label: [0] }));
  await asked(0)!.reply(view(6));
  expect([await Promise.all(steps), asked(1)]).toEqual([[true, false], undefined]);
});

test('notes are sent in order, each row’s newest, and closing waits for them', async () => {
  const asked = fakeApp();
  for (const text of ['a', 'ab', 'abc']) saveNote(1, text);
  saveNote(2, 'z');
  let isKept = false;
  void keepTyping().then((kept) => (isKept = kept));
  const expected = [
    [1, 'a'],
    [1, 'abc'],
    [2, 'z'],
  ];
  for (const [place, [row, text]] of expected.entries()) {
    expect(asked(place)?.request).toEqual({ type: 'note', row, text });
    expect([asked(place + 1), isKept]).toEqual([undefined, false]);
    await asked(place)!.reply(view(6 + place));
  }
  expect(isKept).toBe(true);
});

test('a question keeps out another, and keeps the project open', async () => {
  const ask = (title: string) => confirm({ title, message: '', yes: '' });
  const first = ask('first');
  expect([await ask('second'), await keepTyping()]).toEqual([false, false]);
  confirmation.asked!.answer(true);
  expect([await first, confirmation.asked]).toEqual([true, null]);
});
