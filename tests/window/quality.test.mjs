// From the advice to a report, and a search for one class, in the real window.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, readCsv, SAMPLE, scratch, setUp, TOPICS } from './corpus.mjs';
import { writeCsv, writeMessages } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';

async function save(window, button, dialog, path) {
  await window.click(button);
  await window.answerDialog(dialog, path);
  return until(path, () => readFileSync(path));
}

test('a doubtful label, the final check, the pictures and the report', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await setUp(window, TOPICS, 'Word counts');
  await window.click('Start');
  await labelRightly(window, 60);
  await window.shows('too early to show 90%');
  await window.select('[name="target"]', '0.6');
  const isAdvised = async () => (await window.ask({ type: 'view' })).next.type === 'check';
  for (let more = 0; more < 6 && !(await isAdvised()); more++) await labelRightly(window, 10);
  await window.click('Go to the final check');

  await window.click('Doubtful labels');
  const doubt = await until('a doubt', () => window.attribute('article', 'data-doubt'));
  await window.click('Keep mine');
  await until('the next', async () => (await window.attribute('article', 'data-doubt')) !== doubt);

  await window.click('Overview');
  await window.click('100 rows');
  await window.click('Begin the final check');
  await window.shows('Final check: a random row');
  await labelRightly(window, 100);
  await window.press('1');
  await window.click('See the result');
  await window.shows('The target of 60% is met');
  await window.audit();
  const figure = await window.text('[data-figure="checked"] strong');

  const svg = await save(window, 'SVG', 'Save the curve as', join(home, 'curve.svg'));
  assert.match(svg.toString(), /^<svg[^]*Labels given[^]*<polygon/);
  const png = await save(window, 'PNG', 'Save the curve as', join(home, 'curve.png'));
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 2400]);
  const report = await save(window, 'Save report', 'Save the report as', join(home, 'r.html'));
  assert.ok(report.toString().includes(`${figure} of all texts carry the right label`));

  await window.click('Class by class');
  await window.shows('True share of the corpus');
  await window.audit();
  const cells = 'return [...document.querySelectorAll(".cell")].map((cell) => +cell.innerText)';
  assert.equal(
    (await window.run(cells)).reduce((sum, times) => sum + times),
    100,
  );

  await window.click('Label');
  await window.click('Label more');
  await labelRightly(window, 1);
  await window.click('Export');
  await window.shows('Your final check is out of date');
});

test('a search starts from what the person knows, and excludes nothing unread', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await setUp(window, [], 'Word counts');
  await window.click('I am looking for a few relevant documents');
  await window.click('Start');

  await window.shows('Do you already know any?');
  const known = SAMPLE.find(({ topic }) => topic === 'Payment');
  await window.press(known.message + KEYS.enter);
  await window.click('Mark it');
  await window.shows('✓ Marked');
  await window.settled();
  await window.click('Start reading');
  let found = 1;
  for (let read = 0; read < 20; read++) {
    const relevant = SAMPLE[(await window.row()) - 1].topic === 'Payment';
    found += relevant;
    await window.decide(relevant ? '1' : '2');
    await window.settled();
  }
  assert.ok(found > 10, `only ${found} found`);
  assert.equal(await window.text('[data-figure="search"] strong'), String(found));
  await window.has('.plot[data-shows="finds"][data-points="22"]');
  await window.click('Quality');
  await window.shows('Not yet passed for 95% recall');

  await window.click('Export');
  await save(window, 'Export 600 rows', 'Export as', join(home, 'screened.csv'));
  const rows = readCsv(join(home, 'screened.csv'));
  const unread = rows.filter(
    (row) => row.tagalong_label === 'not screened' && row.tagalong_rank > 0,
  );
  assert.equal(unread.length, 600 - 21);
});

test('Set-up suggests the multilingual model for German', async (t) => {
  const { home, open } = scratch(t);
  const texts = ['Das Paket kam leider zu spät an', 'Ich kann mich nicht mehr anmelden'];
  const rows = Array.from({ length: 60 }, (_, row) => [`${texts[row % 2]} (${row})`]);
  const window = await open({ files: [writeCsv(join(home, 'de.csv'), [['text'], ...rows])] });
  await window.click('Continue');
  await window.shows('seem to be in German');
  assert.match(await window.text('label.checked'), /^\s*Multilingual/);
});
