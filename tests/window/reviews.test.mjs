// A literature review and a set of interviews in the real window. The papers are imaginary.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { exportCsv, scratch, start, writeCsv } from './corpus.mjs';
import { KEYS } from './driver.mjs';

const HEAD = ['title', 'abstract', 'authors', 'year', 'journal', 'volume', 'pages', 'doi'];
const paper = (title, pages, doi = '') => [
  title,
  '',
  'Alder A',
  2020,
  'Orchard Notes',
  4,
  pages,
  doi,
];

test('a review goes from overlapping searches to its flow diagram', async (t) => {
  const { home, open } = scratch(t);
  const [pears, slugs] = [
    'Pruning of espalier pears in cold gardens',
    'Slugs avoid copper tape in wet summers',
  ];
  const files = [
    writeCsv(join(home, 'a.csv'), [HEAD, paper(pears, '30-35'), paper(slugs, '90-99')]),
    writeCsv(join(home, 'b.csv'), [
      HEAD,
      paper(pears, '70-75'),
      paper(slugs, '90-9', '10.5555/s'),
      paper('Beans', 3),
    ]),
  ];
  const window = await open({ files });
  await window.shows('1 record repeats another. 1 doubtful pair');
  await window.audit();
  await window.click('Continue');
  await window.click('Criteria');
  await window.press('Fruit only');
  await window.click('Word counts');
  await window.audit();
  await window.click('Start');
  await window.click('Start reading');
  await window.shows('Fruit only');
  await window.shows('Orchard Notes 2020;4');
  await window.audit();

  await window.click('Judge 1 possible duplicate');
  await window.shows('70-75');
  await window.audit();
  await window.doubleClick('Different papers');
  await window.shows('No pair is left');
  await window.click('Undo');
  await window.click('Same paper');
  await window.shows('No pair is left');
  await window.press(KEYS.escape);
  for (const key of '123') {
    await window.row();
    await window.decide(key);
  }
  await window.click('Go to Results');
  await window.shows('2 records that you kept');
  await window.doubleClick('Assess full texts');
  for (const key of '14') {
    await window.row();
    await window.decide(key);
  }
  await window.click('Go to Results');
  await window.has('img[alt*="Wrong intervention (n = 1)"]');
  await window.audit();
  await window.click('PNG');
  await window.answerDialog('Save the diagram as', join(home, 'flow.png'));
  await window.shows('Saved flow.png');
  assert.ok(readFileSync(join(home, 'flow.png')).length > 20_000);
});

test('interviews are split, coded, masked and erased, and the project is deleted', async (t) => {
  const { home, open } = scratch(t);
  const path = join(home, 'talk.txt');
  const answers = ['The bus is late.', 'Ring Zed on 07700 900123.', 'The driver is kind.'];
  writeFileSync(path, answers.map((answer, at) => `Q: Question ${at}?\nA: ${answer}\n`).join(''));
  const window = await open({ files: [path] });
  await window.select('[name="split"]', 'turn');
  await window.click('Q 3×');
  await window.audit();
  await start(window, ['Bad', 'Good']);
  await window.has('[data-neighbour]');
  await window.audit();
  await window.shows('0 of 3 rows labelled');
  for (const key of '121') await window.decide(key);
  await window.shows('3 of 3 rows labelled');

  await window.click('Export');
  await window.click('Mask e-mail');
  await window.click({ css: '[name="names"]' });
  await window.press('Zed');
  await window.audit();
  assert.equal((await exportCsv(window, home))[3].text, 'Ring [name 1] on [phone].');

  await window.press('f', KEYS.control);
  await window.has('[data-rows="6"]');
  await window.press('Zed');
  await window.has('[data-rows="1"]');
  await window.press(KEYS.down);
  await window.click('Erase this row');
  await window.find('Erase for good');
  await window.press(KEYS.escape);
  await window.click('Erase this row');
  await window.click('Erase for good');
  await window.shows('Erased 1 row');
  await window.has('[data-rows="0"]');
  assert.ok(!readFileSync(join(home, 'talk.tagalong')).includes('900123'));

  await window.more('Delete this project…');
  await window.click('Delete for good');
  await window.shows('Deleted “talk”');
  assert.ok(!existsSync(join(home, 'talk.tagalong')));
});
