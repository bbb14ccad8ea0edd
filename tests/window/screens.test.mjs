// What the window does off the main path.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import {
  labelRightly,
  labelSurvey,
  scratch,
  start,
  TOPICS,
  writeCsv,
  writeMessages,
} from './corpus.mjs';
import { KEYS } from './driver.mjs';

test('the sample needs no network, and its curve is true accuracy+', async (t) => {
  const window = await scratch(t).open();
  await window.click('Try the sample');
  await window.shows('model-written and model-labelled');
  await window.click('Continue');
  await window.click('Start');
  await labelSurvey(window, 12);
  await window.has('.plot[data-shows="accuracyPlus"][data-points="13"]');
  await window.shows('against the right answers');
  await window.has('[data-model="ready"]');
});

test('a failed download stops no labelling, and changing the model keeps the labels', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS, 'Recommended');
  await window.shows('Check that you are online');
  await labelRightly(window, 5);

  await window.click('Change…');
  await window.has('dialog[open]');
  await window.press('1');
  await window.click('Word counts');
  await window.click('Any, at random');
  await window.click('Apply');
  await window.has('[data-model="ready"]');
  await labelRightly(window, 1);
  assert.equal(await window.text('[data-labelled]'), '6');
});

test('many classes are found by typing', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, [...'abcdefghijk'].map((letter) => `card ${letter}`).concat('lost parcel'));
  await window.press(KEYS.enter);
  await window.decide(`parc${KEYS.enter}`);
  assert.match(await window.text('.last'), /^lost parcel/);
  await window.decide(`card${KEYS.down}${KEYS.enter}`);
  assert.match(await window.text('.last'), /^card b/);
  assert.equal(await window.text('[data-labelled]'), '2');
});

test('markup stays text, direction follows the script, and the pool runs out gently', async (t) => {
  const { home, open } = scratch(t);
  const texts = [
    '<img src=x onerror="document.title=1"><b>bold</b>',
    'الخدمة ممتازة جدا!',
    '服务很好',
  ];
  const window = await open({
    files: [writeCsv(join(home, 'few.csv'), [['text'], ...texts.map((text) => [text])])],
  });
  await start(window, ['<i>yes</i>', 'no']);
  for (const key of ['1', KEYS.right, '2']) {
    const row = await window.row();
    assert.equal(await window.text('.text'), texts[row - 1]);
    const direction = await window.run(
      "return getComputedStyle(document.querySelector('.text')).direction",
    );
    assert.equal(direction, row === 2 ? 'rtl' : 'ltr');
    assert.equal(
      await window.run("return document.querySelectorAll('main img, main b, main i').length"),
      0,
    );
    await window.decide(key);
  }
  await window.shows('Only the ones you put aside are left');
  await window.click('Decide 1 now');
  await window.row();
  await window.decide('1');
  await window.shows('Every document is labelled');
});

test('files that cannot be used are explained, and leave nothing behind', async (t) => {
  const { home, open } = scratch(t);
  const files = {
    'empty.csv': ['', 'has no documents'],
    'notes.tagalong': ['a shopping list', 'is not a Tagalong project'],
    'excel.csv': [Buffer.from('id;comment\n1;The caf\xe9 was shut\n', 'latin1'), 'Which encoding'],
  };
  let window;
  for (const [name, [contents, message]] of Object.entries(files)) {
    await window?.kill();
    writeFileSync(join(home, name), contents);
    window = await open({ files: [join(home, name)] });
    await window.shows(message);
  }
  await window.select('select', 'windows-1252');
  await window.shows('The café was shut');
  assert.deepEqual(
    readdirSync(home).filter((name) => !name.startsWith('.')),
    Object.keys(files).sort(),
  );
});
