// The whole job, in the real window, on a file with no right answers.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, readCsv, SAMPLE, scratch, TOPICS, writeMessages } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';

test('import, label, undo, restart and export', async (t) => {
  const { home, open } = scratch(t);
  let window = await open();

  await window.click('Choose a file');
  await window.answerDialog('Open a file or project', writeMessages(home));
  await window.shows('600 rows');
  assert.equal((await window.text('th.text')).trim(), 'message');
  await window.click('Continue');

  await window.shows('Name at least two classes');
  for (const topic of TOPICS) await window.press(topic + KEYS.enter);
  await window.click('Word counts');
  await window.click('Start');

  const labelled = await labelRightly(window, 29);
  assert.equal(await window.attribute('.plot', 'data-shows'), 'shareLabelled');
  await window.shows('After 1 more document');
  await window.shows('Random check');
  labelled.push(...(await labelRightly(window, 1)));
  await window.has('.plot[data-shows="estimate"] svg circle');
  await window.shows('An estimate, from 10 random checks');

  // A slip: the wrong key, then Undo, which brings the same document back.
  const slip = await window.row();
  await window.decide(SAMPLE[slip - 1].topic === 'Delivery' ? '2' : '1');
  await window.decide('z', KEYS.control);
  assert.equal(await window.row(), slip);
  assert.equal(await window.text('[data-labelled]'), '30');

  const parked = await window.row();
  await window.decide(KEYS.right);
  await window.shows('Decide 1 put aside');
  labelled.push(...(await labelRightly(window, 50)));
  await window.has('.plot[data-shows="estimate"][data-points="51"] svg polygon');

  // Leaving by way of Home keeps the very document; a crash keeps every label.
  const place = await window.row();
  await window.click('Home');
  await window.shows('Carry on with');
  await window.kill();
  window = await open();
  await window.click('Shop messages');
  assert.equal(await window.row(), place);
  await window.has('.plot[data-shows="estimate"][data-points="51"]');
  const [lastBeforeCrash] = await labelRightly(window, 1);
  await window.kill();

  window = await open({ files: [join(home, 'Shop messages.tagalong')] });
  await window.row();
  assert.equal(await window.text('[data-labelled]'), '81');
  await window.decide('z', KEYS.control);
  assert.equal(await window.row(), lastBeforeCrash);

  const exported = join(home, 'labelled.csv');
  await window.click('Export');
  await window.shows('labelled by the machine');
  await window.click('Export 600 rows');
  await window.answerDialog('Export as', exported);
  await window.shows('Saved 600 rows');

  const rows = await until('the export', () => readCsv(exported));
  const added = ['tagalong_label', 'tagalong_source', 'tagalong_confidence'];
  assert.deepEqual(Object.keys(rows[0]), ['id', 'message', ...added]);
  assert.deepEqual(
    rows.map(({ id, message }) => [id, message]),
    SAMPLE.map(({ id, message }) => [id.padStart(4, '0'), message]),
  );
  assert.ok(!labelled.includes(parked));
  rows.forEach((row, index) => {
    const byHand = labelled.includes(index + 1);
    assert.equal(row.tagalong_source, byHand ? 'human' : 'machine');
    if (byHand) assert.equal(row.tagalong_label, SAMPLE[index].topic);
    else assert.ok(TOPICS.includes(row.tagalong_label) && row.tagalong_confidence > 0);
  });
  const right = rows.filter((row, index) => row.tagalong_label === SAMPLE[index].topic).length;
  assert.ok(right > 0.6 * rows.length, `only ${right} rows are right`);
});
