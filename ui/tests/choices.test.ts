// Choices that must stay as they were made while the classes or the offered texts change.
import { flushSync, mount, unmount } from 'svelte';
import type { Component } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';

import type { ProjectView } from '../src/api';
import Chooser from '../src/components/Chooser.svelte';
import NoAnswer from '../src/features/import/NoAnswer.svelte';
import { openProject } from '../src/state/project.svelte';
import { fakeApp } from './app';

function show(ids: number[], keyOf = (id: number) => `${id}`): void {
  const classes = ids.map((id) => ({
    id,
    name: `Class ${id}`,
    key: keyOf(id),
    colour: id,
    definition: '',
  }));
  const view = { classes, rows: 9, task: { type: 'multiLabel' }, model: { type: 'ready' } };
  flushSync(() => (openProject.view = view as ProjectView));
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each is given the props that it needs
function draw(component: Component<any>, more: object = {}): void {
  const props = {
    ...more,
    get project() {
      return openProject.view;
    },
  };
  const drawn = mount(component, { target: document.body, props });
  onTestFinished(() => unmount(drawn));
  flushSync();
}

function press(key: string, on: EventTarget = document.body): void {
  flushSync(() =>
    on.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })),
  );
}

test('a tick stays on its class, and goes with it', () => {
  const onchoose = vi.fn();
  show([1, 2, 3, 4]);
  draw(Chooser, { subject: 1, onchoose });
  for (const key of ['١', '３']) press(key);
  expect(document.querySelectorAll('.ticked').length).toBe(2);
  show([2, 3, 4]);
  press('Enter');
  expect(onchoose.mock.calls).toEqual([[[3]]]);
});

test('the finder’s mark does not pass to another class', () => {
  const twoDigits = (id: number): string => `1${id}`;
  show([1, 2, 3], twoDigits);
  draw(Chooser, { subject: 1 });
  press('ArrowDown', document.querySelector('input')!);
  show([1, 2, 3], twoDigits);
  expect(document.querySelector('.marked')?.id).toBe('class-1');
  show([2, 3], twoDigits);
  expect(document.querySelector('.marked')).toBeNull();
});

test('a no-answer text that comes preset stays ticked, common or not', async () => {
  const asked = fakeApp();
  draw(NoAnswer, { text: ['why'], marked: ['N/A', 'no comment'] });
  await asked(0)!.reply([
    ['ok', 5],
    ['n/a', 3],
  ]);
  const ticks = [...document.querySelectorAll('label')].map((label) => [
    label.querySelector('bdi')!.textContent,
    label.querySelector('input')!.checked,
  ]);
  expect(ticks).toEqual([
    ['ok', false],
    ['n/a', true],
    ['no comment', true],
  ]);
});
