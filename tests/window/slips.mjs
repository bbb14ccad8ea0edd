// Projects to make slips in, and what a slip did to them, as the app itself tells it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

import { SAMPLE, TOPICS, writeCsv } from './corpus.mjs';
import { binary, until } from './driver.mjs';

export const cli = (...words) => execFileSync(binary('tagalong-cli'), words, { stdio: 'pipe' });

export const nextTopic = (topic) => TOPICS[(TOPICS.indexOf(topic) + 1) % TOPICS.length];

/** A project of the sample's first rows. `label` gives those that come with the file. */
export function project(home, name, { rows = 60, label, classes = TOPICS, flags = [] } = {}) {
  const cells = SAMPLE.slice(0, rows).map((row, at) => [row.message, label?.(row, at) ?? '']);
  const file = writeCsv(join(home, `${name}.csv`), [['message', 'code'], ...cells]);
  const path = join(home, `${name}.tagalong`);
  const columns = ['--text', 'message', ...(label ? ['--labels', 'code'] : [])];
  const method = ['--classes', classes.join(), '--recipe', 'words'];
  cli('new', path, file, ...columns, ...method, ...flags);
  return path;
}

export function settledView(window) {
  return until('a settled project', async () => {
    const view = await window.ask({ type: 'view' });
    return view.settled && view;
  });
}

/** Whatever a control could change, as numbers. */
async function facts(window) {
  const { rows, labelled, parked, bulk, classes, checkStands } = await settledView(window);
  const { checks } = await window.ask({ type: 'quality' });
  const { settled } = await window.ask({ type: 'agreement' });
  const counts = { classes: classes.length, checks: checks.length, standing: +checkStands };
  return { rows, labelled, parked, bulk, settled, ...counts };
}

/** Asserts that `act` changes these facts by these amounts and no other, with no failure shown. */
export async function changes(window, expected, act, what) {
  const before = await facts(window);
  const difference = async () => {
    const all = Object.entries(await facts(window)).map(([name, now]) => [
      name,
      now - before[name],
    ]);
    return Object.fromEntries(all.filter(([, by]) => by !== 0));
  };
  await act();
  const hasActed = async () => isDeepStrictEqual(await difference(), expected);
  // The assertion below says what it did instead.
  await until(`${what} to act`, hasActed, 20).catch(() => {});
  // Time for a second action to show.
  await sleep(150);
  const failure = await window.text('[role="alert"]');
  assert.deepEqual(
    { what, ...(await difference()), failure },
    { what, ...expected, failure: null },
  );
}

/** Each line is a control with what it changes, or a function that gets to the next control. */
export async function doubleClickEach(window, lines) {
  for (const line of lines) {
    if (typeof line === 'function') await line();
    else await changes(window, line[1], () => window.doubleClick(line[0]), line[0].css ?? line[0]);
  }
}
