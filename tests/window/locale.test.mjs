// The window writes figures as the system does, and an export never does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, readCsv, SAMPLE, scratch, start, TOPICS, writeCsv } from './corpus.mjs';

const writeTwice = (home) =>
  writeCsv(join(home, 'twice.csv'), [
    ['message'],
    ...[...SAMPLE, ...SAMPLE].map(({ message }) => [message]),
  ]);

test('figures are German on a German system, but not in the export', async (t) => {
  const { home, open } = scratch(t);
  // Few machines have the locale compiled.
  execFileSync('localedef', ['-i', 'de_DE', '-f', 'UTF-8', join(home, 'de_DE.UTF-8')]);
  const env = { LOCPATH: home, LC_ALL: 'de_DE.UTF-8', LANGUAGE: '' };
  const window = await open({ files: [writeTwice(home)], env });
  await window.shows('1.200 rows, read as');
  await start(window, TOPICS);
  await labelRightly(window, 12);
  assert.match(await window.text('[data-figure] strong'), /^\d,\d\s%$/);
  assert.match(await window.text('[name="target"] option'), /^60\s%$/);

  await window.click('Export');
  await window.click('Export 1.200 rows');
  await window.answerDialog('Export as', join(home, 'labelled.csv'));
  await window.shows('Saved 1.200 rows');
  const guessed = readCsv(join(home, 'labelled.csv')).filter(
    (row) => row.tagalong_source === 'machine',
  );
  assert.ok(guessed.length > 1000);
  for (const row of guessed) assert.match(row.tagalong_confidence, /^[01]\.\d+$/);
});
