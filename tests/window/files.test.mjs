// A workbook from preview to export, no answers, and a damaged project, in the real window.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { readCsv, scratch, setUp, writeCsv } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';

async function reopenExport(window, path) {
  await window.shows('✓ Saved');
  assert.ok(existsSync(path));
  await window.press('o', KEYS.control);
  await window.answerDialog('Open a file', path);
  await window.shows('Which column holds the text?');
}

test('a workbook is coded, exported, and opened again', async (t) => {
  const { home, open } = scratch(t);
  const book = join(home, 'answers.xlsx');
  copyFileSync(new URL('../fixtures/files/answers.xlsx', import.meta.url), book);
  const window = await open({ files: [book] });
  await window.shows('3 rows, read as a workbook');

  await window.select('[aria-label="Sheet"]', 'About');
  await window.shows('there is only a header');
  assert.equal(await window.run('return document.querySelector("select").value'), 'Answers');
  await window.click('Dismiss');
  await window.select('[aria-label="Column names"]', '4');
  await window.shows('2 rows');
  assert.equal(await window.run('return document.querySelectorAll("select")[1].value'), '4');
  await window.select('[aria-label="Column names"]', '3');
  await window.shows('3 rows');

  await setUp(window, ['Good', 'Bad'], 'Word counts');
  await window.click('Start');
  await window.row();
  await window.decide('1');
  await window.click('Export');
  await window.click('Excel');
  await window.click('Export 3 rows');
  await window.answerDialog('Export as', join(home, 'coded.xlsx'));
  await reopenExport(window, join(home, 'coded.xlsx'));
  assert.match(await window.text('table'), /tagalong_label[^]*007[^]*2025-04-03/);
});

test('a table that is refused can be read another way', async (t) => {
  const { home, open } = scratch(t);
  writeFileSync(join(home, 'notes.csv'), 'late,cold\nkind,quick\nslow,rude,loud\n');
  const window = await open({ files: [join(home, 'notes.csv')] });
  await window.shows('line 3');
  await window.select('[aria-label="Divided by"]', 'line');
  await window.shows('slow,rude,loud');
});

test('no answers stay out, and a damaged project comes back from its backup', async (t) => {
  const { home, open } = scratch(t);
  const texts = ['Far too slow', 'n/a', 'Kind staff', 'N/A', 'Cold food'];
  const file = writeCsv(join(home, 'survey.csv'), [['why'], ...texts.map((text) => [text])]);
  const window = await open({ files: [file] });
  await window.click('n/a');
  await setUp(window, ['Good', 'Bad'], 'Word counts');
  await window.shows('You will sort 3 different texts');
  await window.click('Start');
  await window.row();
  await window.decide('1');
  await window.click('Home');
  await window.shows('Carry on with');

  writeFileSync(join(home, 'survey.tagalong'), Buffer.alloc(4096));
  await window.click('survey');
  await window.click('Open a copy of the backup');
  await window.row();
  assert.equal(await window.text('[data-labelled]'), '1');
  assert.ok(existsSync(join(home, 'survey restored.tagalong')));

  await window.click('Export');
  await window.select('[name="rows"]', 'Only labels that I gave or imported');
  await window.click('Export these rows');
  await window.answerDialog('Export as', join(home, 'mine.csv'));
  assert.equal((await until('the export', () => readCsv(join(home, 'mine.csv')))).length, 1);
});

test('a picture is refused by name, and an SPSS file goes out as it came in', async (t) => {
  const { home, open } = scratch(t);
  const [picture, answers] = [join(home, 'scan.csv'), join(home, 'answers.sav')];
  copyFileSync(new URL('../../docs/images/label.png', import.meta.url), picture);
  copyFileSync(new URL('../fixtures/files/datasets/answers.sav', import.meta.url), answers);
  let window = await open({ files: [picture] });
  await window.shows('PNG');
  await window.kill();

  window = await open({ files: [answers] });
  await window.shows('How was your visit?');
  await window.audit();
  await setUp(window, ['Good', 'Bad'], 'Word counts');
  await window.click('Start');
  await window.row();
  await window.decide('1');
  await window.click('Export');
  await window.shows('tagalong_is_');
  await window.audit();
  await window.click('Export 4 rows');
  await window.answerDialog('Export as', join(home, 'coded'));
  await reopenExport(window, join(home, 'coded.sav'));
  assert.match(await window.text('table'), /How was your visit\?[^]*tagalong_label[^]*Refused/);
});
