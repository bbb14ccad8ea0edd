// From a bare file to a workbook, and on to a second question and the next file, in the real window.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { labelSurvey, readCsv, scratch, SURVEY, THEMES, writeSurvey } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';
import { changes, settledView } from './slips.mjs';

const names = (window) =>
  window.run('return [...document.querySelectorAll("ol input")].map((field) => field.value)');

test('suggested classes are renamed, merged and dropped, and a codebook is pasted', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeSurvey(home, 'survey', SURVEY)] });
  await window.click('Continue');
  await window.click('Suggest classes');
  await window.shows('Use these 9 classes');
  await window.shows('go by wording alone');
  await window.audit();
  await window.click('Drop');
  await window.select('dialog select', '1');
  await window.click({ css: 'input' });
  await window.press('a', KEYS.control);
  await window.press('Mine');
  await window.press(KEYS.escape);
  await window.click('Cancel');
  await window.doubleClick('Use these 7 classes');
  assert.deepEqual([(await names(window))[0], (await names(window)).length], ['Mine', 8]);

  await window.click({ css: 'ol input' });
  await window.paste('Code\tName\tHeading\n50\tmine\tOurs\n60\tYours\tOurs\n');
  await window.shows('Ours');
  await window.click('Word counts');
  await window.click('Start');
  await window.row();
  const { classes } = await settledView(window);
  assert.deepEqual(
    classes.slice(-2).map(({ code, name, heading }) => [code, name, heading]),
    [
      [50, 'mine', 'Ours'],
      [60, 'Yours', 'Ours'],
    ],
  );

  await window.press('k', KEYS.control);
  await window.click({ css: '[name="part"]' });
  await window.press('Part');
  await window.audit();
  await changes(window, { classes: 1 }, () => window.doubleClick('Split off'), 'splitting');
});

test('results are read, quoted and handed in, and the next file changes none of them', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeSurvey(home, 'first', SURVEY.slice(0, 800))] });
  await window.click('Continue');
  await window.shows('What are your classes?');
  await window.paste(THEMES.join('\n'));
  await window.shows('10 so far');
  await window.click('Word counts');
  await window.click('Start');
  await window.row();
  await window.click('Results');
  await window.shows('no shares yet');
  await window.click('Label more');
  await labelSurvey(window, 60);
  await window.select('[name="target"]', '0.02');
  await window.shows('±2 would take roughly');

  await window.click('Results');
  await window.has('table[data-groups="0"]');
  await window.audit();
  await window.select('[name="by"]', '2');
  await window.has('.plot polyline');
  await window.audit();
  await window.click('PNG');
  await window.answerDialog('Save the chart as', join(home, 'trend.png'));
  await window.shows('Saved trend.png');
  await window.select('[name="by"]', '0');
  await window.has('table[data-groups="4"]');
  await window.click({ css: 'tbody td:nth-child(4) button' });
  await until('the north', async () => (await window.value('[name="value"]')) === 'North');
  await window.click('☆ Star');
  await window.shows('★ Starred');
  await window.audit();
  const quoted = SURVEY[(await window.attribute('[data-detail]', 'data-detail')) - 1];
  assert.equal(quoted.area, 'North');

  await window.click('Results');
  await window.has('table[data-groups="4"]');
  await window.click('Hand in');
  await window.click('By date: quarter');
  await window.audit();
  await window.click('Save workbook');
  await window.answerDialog('Save the results as', join(home, 'results.xlsx'));
  await window.shows('Saved results.xlsx');
  assert.ok(readFileSync(join(home, 'results.xlsx'), 'latin1').includes('xl/charts/chart3.xml'));

  await window.click('More');
  await window.click('Add a question');
  await window.shows('the same one again');
  await window.click('Continue');
  await window.shows('What are your classes?');
  await window.press(`Warm${KEYS.enter}Cold`);
  await window.shows('Give the question a name');
  await window.click('Name this question');
  await window.press('Tone');
  await window.click('Word counts');
  await window.audit();
  await window.doubleClick('Start');
  await window.row();
  for (const key of '12') await window.decide(key);
  await window.click('Export');
  await window.select('header select', '1');
  await window.shows('tagalong_answer_label');
  await window.click('Export 800 rows');
  await window.answerDialog('Export as', join(home, 'first-out.csv'));
  await window.shows('✓ Saved');
  await window.doubleClick('Lock these labels');
  await window.has('[data-locked="800"]');
  await window.audit();

  await window.click({ css: 'nav button' });
  await window.click('Add the next file');
  await window.answerDialog('Open a file', writeSurvey(home, 'next', SURVEY.slice(800)));
  await window.click('Add 212 rows');
  await window.shows('new rows alone');
  assert.ok((await labelSurvey(window, 12)).every((row) => row > 800));
  await window.click('Any new themes?');
  await window.has('dialog ul[aria-busy="false"]');
  await window.press(KEYS.escape);
  await window.click('Export');
  await window.click('Export 1,012 rows');
  await window.answerDialog('Export as', join(home, 'both-out.csv'));
  await window.shows('✓ Saved');
  const [before, after] = ['first', 'both'].map((name) => readCsv(join(home, `${name}-out.csv`)));
  assert.deepEqual(after.slice(0, 800), before);
  assert.ok(['Warm', 'Cold'].includes(after.at(-1).tagalong_Tone_label));
});
