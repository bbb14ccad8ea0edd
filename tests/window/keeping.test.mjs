// Work that the window must not lose: a final check, copies' own labels, and a file that changes.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, scratch, writeCsv } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';
import { changes, cli, doubleClickEach, project, settledView } from './slips.mjs';

const CLASS = { css: '[data-class]:enabled' };

test('a replaced file is merged, a deleted one restored, and a source never overwritten', async (t) => {
  const { home, open } = scratch(t);
  const [path, copy] = [project(home, 'shop'), join(home, 'synced.tagalong')];
  const window = await open({ files: [path] });
  await window.settled();
  copyFileSync(path, copy);
  const mine = await labelRightly(window, 2);
  const theirs = [58, 59, 60].find((row) => !mine.includes(row));
  cli('label', copy, `${theirs}`, 'Account');
  copyFileSync(copy, path);
  await window.press('1');
  await window.shows('That is kept in shop other copy.tagalong');
  await window.audit();
  const { labelled } = await settledView(window);
  await changes(window, { labelled: 2 }, () => window.doubleClick('Merge them'), 'Merge them');

  await window.click('Label');
  await window.row();
  rmSync(path);
  await window.press('1');
  await window.shows(`backup with ${labelled + 2} labels`);
  await window.audit();
  await window.doubleClick('Open a copy of the backup');
  assert.equal((await settledView(window)).path, path);
  await labelRightly(window, 1);

  const source = join(home, 'shop.csv');
  const before = readFileSync(source);
  await window.click('Export');
  await window.doubleClick('Export 60 rows');
  await window.answerDialog('Export as', join(home, 'no extension'));
  await window.shows('no extension.csv');
  await assert.rejects(
    window.ask({ type: 'export', path: source, options: { exact: false } }),
    /would-replace-input/,
  );
  assert.deepEqual(readFileSync(source), before);
});

test('a final check ends only with consent, and a colleague’s part is given and taken back', async (t) => {
  const { home, open } = scratch(t);
  const label = ({ topic }, at) => (at < 30 ? topic : '');
  const window = await open({ files: [project(home, 'shop', { rows: 200, label })] });
  await window.settled();
  await window.click('Documents');
  await window.has('[data-detail="1"]');
  await window.press(KEYS.down + KEYS.end);
  await window.shows('Hidden for a check');
  await window.audit();

  await window.click('Quality');
  await window.click('Begin the final check');
  await window.row();
  await window.click('Documents');
  await window.has('[data-detail="1"]');
  await changes(window, {}, () => window.doubleClick(CLASS), 'a correction');
  await window.shows('End the final check?');
  await window.audit();
  await changes(window, {}, () => window.press(KEYS.escape), 'Escape');
  await doubleClickEach(window, [
    () => window.click(CLASS),
    ['End the check', { checks: -1, standing: -1 }],
    () => window.more('Coders'),
    () => window.click('Give work to a colleague'),
    () => window.press('Second'),
    () => window.click('A copy'),
  ]);

  const theirs = join(home, 'theirs.tagalong');
  await window.doubleClick('Save their file');
  await window.answerDialog('Save their file as', join(home, 'theirs'));
  await window.shows('Second has a part of the documents');
  await window.audit();
  await window.doubleClick('Take it back');
  await window.press('z', KEYS.control);
  await window.shows('Second has a part of the documents');
  cli('label', theirs, '200', 'Account');
  const take = async () => {
    await window.doubleClick('Take their labels');
    await window.answerDialog('Open the file', theirs);
  };
  await changes(window, { labelled: 1 }, take, 'Take their labels');
  assert.ok(!(await window.text()).includes('has a part of the documents'));
});

test('a copy is corrected alone, and bulk adds or takes off one class', async (t) => {
  const { home, open } = scratch(t);
  const rows = [...'abc'].map((who) => ['Nothing', who, '']);
  const table = [['text', 'who', 'code'], ...rows, ['Late', 'd', 'Time'], ['Dear', 'e', 'Price']];
  const path = join(home, 'survey.tagalong');
  const columns = ['--text', 'text', '--labels', 'code', '--several', '--recipe', 'words'];
  cli('new', path, writeCsv(join(home, 'survey.csv'), table), ...columns);
  cli('label', path, '1', 'Price');
  const labels = () => {
    cli('export', path, join(home, 'out.jsonl'));
    const lines = readFileSync(join(home, 'out.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line) => JSON.parse(line).tagalong_label).join();
  };
  const becomes = (expected) => until(expected, () => labels() === expected, 10);
  const window = await open({ files: [path] });
  await window.shows('2 more with the same text');
  await window.click('Documents');
  await window.has('[data-detail="1"] ~ label [name="copies"]:checked');
  await window.press(KEYS.down + KEYS.down);
  await window.has('[data-detail="2"] ~ label [name="copies"]:not(:checked)');
  await window.audit();
  await window.press('2');
  await changes(window, { labelled: 1 }, () => window.doubleClick('Apply'), 'Apply');
  await becomes('Price,Price; Time,Price,Time,Price');

  await window.press(KEYS.end);
  await window.press(KEYS.up, KEYS.shift);
  await window.click('Also change the 2');
  await window.shows('Change 2 rows');
  await window.audit();
  await window.click('1');
  await becomes('Price,Price; Time,Price,Price; Time,Price');
  await window.select('[name="change"]', 'remove');
  await window.click('2');
  await becomes('Price,Price; Time,Price,Price,Price');
});

test('a search’s keywords are changed, and one that matches nothing is pointed out', async (t) => {
  const { home, open } = scratch(t);
  const path = project(home, 'found', { flags: ['--find', 'Payment'] });
  const window = await open({ files: [path] });
  await window.click('Start reading');
  await window.click('Edit keywords');
  await window.has('[name="keywords"]:focus');
  await window.press('refund refnud');
  await window.shows('No document has “refnud”.');
  await window.audit();
  await window.doubleClick('Apply');
  assert.equal((await settledView(window)).task.keywords, 'refund refnud');
  await window.press('z', KEYS.control);
  await until('the keywords to go', async () => (await settledView(window)).task.keywords === '');
});
