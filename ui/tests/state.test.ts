// The open project when replies and events cross, and Undo while a label is being saved.
import { beforeEach, expect, test } from 'vitest';

import type { ProjectView } from '../src/api';
import { navigation } from '../src/state/navigation.svelte';
import { openProject } from '../src/state/project.svelte';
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
