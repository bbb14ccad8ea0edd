// The data layer: loading, failure and replies that come out of order.
import { flushSync } from 'svelte';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';

import { Action, ask, attempt, failures, pickFolder, query } from '../src/api';
import { fakeApp, verbatim } from './app';

let asked: ReturnType<typeof fakeApp>;
beforeEach(() => {
  asked = fakeApp();
  failures.shown = null;
});

type RowQuery = typeof query<{ type: 'row'; row: number }>;

/** A query for a row, as a component would make it. */
function rowQuery(options: Parameters<RowQuery>[1] = {}) {
  const wanted = $state<{ row: number | null }>({ row: 1 });
  let made!: ReturnType<RowQuery>;
  const unmount = $effect.root(() => {
    made = query(() => (wanted.row === null ? null : { type: 'row', row: wanted.row }), options);
  });
  onTestFinished(unmount);
  flushSync();
  const want = (row: number | null): void => flushSync(() => void (wanted.row = row));
  return { made, want, unmount };
}

describe('a query', () => {
  test('keeps the last reply while the next is loading', async () => {
    const { made, want } = rowQuery();
    expect([made.reply, made.loading]).toEqual([null, true]);
    await asked(0)!.reply({ text: 'first' });
    expect([made.reply, made.loading]).toEqual([{ text: 'first' }, false]);
    want(2);
    expect(asked(1)?.request).toEqual({ type: 'row', row: 2 });
    expect([made.reply, made.loading]).toEqual([{ text: 'first' }, true]);
  });

  test('drops a reply or a failure that has been overtaken', async () => {
    const { made, want } = rowQuery();
    want(2);
    want(3);
    await asked(0)!.fail('other', 'Too late');
    expect([made.loading, failures.shown]).toEqual([true, null]);
    await asked(2)!.reply({ text: 'third' });
    await asked(1)!.reply({ text: 'second' });
    expect(made.reply).toEqual({ text: 'third' });
  });

  test('when paced, shows each reply and then asks only for the newest', async () => {
    const { made, want } = rowQuery({ paced: true });
    want(2);
    want(3);
    expect(asked(1)).toBeUndefined();
    await asked(0)!.reply({ text: 'first' });
    expect([made.reply, made.answered]).toEqual([{ text: 'first' }, { type: 'row', row: 1 }]);
    expect(asked(1)?.request).toEqual({ type: 'row', row: 3 });
    await asked(1)!.reply({ text: 'third' });
    expect([made.reply, made.loading, asked(2)]).toEqual([{ text: 'third' }, false, undefined]);
  });

  test('asks again when what it watches changes, and not for a copy', () => {
    let columns = $state.raw([1]);
    rowQuery({ watch: () => columns });
    columns = [1];
    expect(asked(1)).toBeUndefined();
    columns = [1, 2];
    expect(asked(1)?.request).toEqual({ type: 'row', row: 1 });
  });

  test('sends nothing for no request', () => {
    const { made, want } = rowQuery();
    want(null);
    expect([asked(1), made.loading]).toEqual([undefined, false]);
  });

  test('shows its failure, which a later success leaves alone', async () => {
    const { want } = rowQuery();
    await asked(0)!.fail('other', 'No such row');
    want(2);
    await asked(1)!.reply({});
    expect(failures.shown).toEqual(verbatim('No such row'));
  });

  test('if optional, fails by having no reply', async () => {
    const { made, want } = rowQuery({ optional: true });
    await asked(0)!.reply({});
    want(2);
    await asked(1)!.fail('other', 'No such row');
    expect([made.reply, failures.shown]).toEqual([null, null]);
  });

  test('says nothing once its component has gone', async () => {
    rowQuery().unmount();
    await asked(0)!.fail('other', 'The project is closed');
    expect(failures.shown).toBeNull();
  });

  test('polls for as long as the reply says to', async () => {
    rowQuery({ poll: (reply) => (reply.cut ? 1 : null) });
    await asked(0)!.reply({ cut: true });
    await (await vi.waitUntil(() => asked(1))).reply({});
    await new Promise((later) => setTimeout(later, 20));
    expect(asked(2)).toBeUndefined();
  });
});

describe('an action', () => {
  const undo = () => ask({ type: 'undo' });

  test('refuses a second run while it is busy, and success dismisses a failure', async () => {
    const action = new Action();
    const runs = [action.run(undo), action.run(undo)];
    expect([action.busy, asked(1)]).toEqual([true, undefined]);
    await asked(0)!.fail('other', 'The disk is full');
    expect([action.busy, failures.shown]).toEqual([false, verbatim('The disk is full')]);
    runs.push(action.run(undo));
    await asked(1)!.reply({});
    expect([action.busy, failures.shown]).toEqual([false, null]);
    expect(await Promise.all(runs)).toEqual([false, false, true]);
  });

  test('shows neither a cancelling nor a failure that has a remedy', async () => {
    const needsName = vi.fn();
    const runs = [attempt(undo), attempt(undo, { needsName })];
    await asked(0)!.fail('cancelled', 'Cancelled');
    expect(failures.shown).toBeNull();
    await asked(1)!.fail('needsName', 'Whose?');
    expect([failures.shown, needsName.mock.calls.length]).toEqual([null, 1]);
    expect(await Promise.all(runs)).toEqual([false, false]);
  });

  test('shows an error of the page’s own', async () => {
    await attempt(() => Promise.reject(new Error('No canvas')));
    expect(failures.shown).toEqual(verbatim('No canvas'));
  });
});

test('one file dialog opens at a time', async () => {
  const first = pickFolder('First');
  expect([await pickFolder('Second'), asked(1)]).toEqual([null, undefined]);
  await asked(0)!.reply({});
  await first;
  void pickFolder('Third');
  await asked(1)!.reply({});
});
