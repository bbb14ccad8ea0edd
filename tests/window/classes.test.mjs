// Another column, finding more of a class, and matched counts, in the real window.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { readCsv, SAMPLE, scratch, setUp, TOPICS, writeCsv } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';
import { changes, project, settledView } from './slips.mjs';

const listed = (window) => window.has('ul[aria-busy="false"] [data-likely]');
const tick = (window, nth) => window.click({ css: `[data-likely]:nth-child(${nth}) input` });

test('a class is found by its name, and the export matches the counts', async (t) => {
  const { home, open } = scratch(t);
  const rows = SAMPLE.slice(0, 200).map(({ message }, at) => [message, at % 2 ? 'mail' : 'chat']);
  const file = writeCsv(join(home, 'shop.csv'), [['message', 'channel'], ...rows]);
  const window = await open({ files: [file] });
  await setUp(window, TOPICS, 'Word counts');
  await window.click('channel');
  await window.audit();
  await window.click('Start');
  await window.row();
  assert.deepEqual((await settledView(window)).alsoColumns, [1]);

  await window.click('Find more');
  await listed(window);
  await window.audit();
  for (const nth of [1, 2]) await tick(window, nth);
  await changes(window, { labelled: 2 }, () => window.doubleClick('Label 2 and'), 'the ticks');
  await listed(window);
  await tick(window, 1);
  await window.press(KEYS.escape);
  await window.click('Discard');
  assert.equal((await settledView(window)).labelled, 2);

  await window.click('Quality');
  await window.click('Class by class');
  await window.shows('4 classes have fewer than 10 examples');
  await window.click('Payment');
  await listed(window);
  await tick(window, 1);
  await changes(window, { labelled: 1 }, () => window.click('Label and close'), 'closing');

  await window.click('Export');
  await window.click('I will count the rows');
  await window.shows('Matching the counts');
  await window.click('Export 200 rows');
  await window.answerDialog('Export as', join(home, 'out.csv'));
  const written = await until('the export', () => readCsv(join(home, 'out.csv')));
  assert.equal(new Set(written.map((row) => row.tagalong_label)).size, 4);
});

test('with several classes, a ticked row can be given its others', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [project(home, 'several', { flags: ['--several'] })] });
  await window.row();
  await window.click('Find more');
  await listed(window);
  await tick(window, 1);
  await window.select('[data-likely] select', '3');
  await window.audit();
  await changes(window, { labelled: 1 }, () => window.click('Label and close'), 'closing');
  const { classes } = await settledView(window);
  assert.deepEqual(
    classes.map(({ labels }) => labels),
    [1, 0, 1, 0],
  );
});
