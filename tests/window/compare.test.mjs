// Running methods against each other, in the real window.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { readCsv, scratch, start, TOPICS, writeMessages } from './corpus.mjs';

test('a comparison is run, exported and kept, and another method adopted', async (t) => {
  const { home, open } = scratch(t);
  let window = await open();
  await window.click('Try the sample');
  await window.click('Continue');
  await window.click('Any, at random');
  await window.click('Start');
  await window.row();
  await window.more('Compare');
  await window.click('The ones it is least sure of');
  await window.click('Advanced strategies');
  await window.click('Unlike any so far');
  await window.audit();
  await window.click('Run 3 methods');
  await window.has('.verdict');
  await window.audit();
  const table = await window.text('table');
  assert.match(table, /1\s+Word counts\s+The ones it is least sure of/);

  for (const kind of ['csv', 'svg', 'png']) {
    await window.click(kind.toUpperCase());
    await window.answerDialog('Save the curves as', join(home, `curves.${kind}`));
    await window.shows(`Saved curves.${kind}`);
  }
  const strategies = new Set(readCsv(join(home, 'curves.csv')).map((row) => row.strategy));
  assert.deepEqual([...strategies].sort(), ['egal', 'random', 'uncertainty']);
  assert.match(readFileSync(join(home, 'curves.svg'), 'utf8'), /Word counts/);
  assert.equal(readFileSync(join(home, 'curves.png'), 'latin1').slice(1, 4), 'PNG');

  await window.click('Use the winner');
  await window.shows('This project now uses that method');
  await window.kill();
  window = await open();
  await window.click('Tagalong sample');
  await window.more('Compare');
  await window.has('.verdict');
  assert.match(await window.text('tbody tr'), /least sure of[^]*In use/);
});

test('without right answers, comparing waits for enough labels', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  await window.more('Compare');
  await window.shows('takes 80 documents whose labels are known');
});
