// The menus, Settings, a very long list, and labelling another file, in the real window.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { labelRightly, readCsv, scratch, start, TOPICS } from './corpus.mjs';
import { writeCsv, writeMessages } from './corpus.mjs';
import { KEYS, until, xdotool } from './driver.mjs';

test('the menu bar works, its keys act once, and the theme and text size are kept', async (t) => {
  const { home, open } = scratch(t);
  let window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  await labelRightly(window, 3);
  const size = () =>
    window.run('return parseFloat(getComputedStyle(document.querySelector(".text")).fontSize)');
  xdotool('key', 'ctrl+z', 'ctrl+equal');
  await until('larger text', async () => (await size()) === 22.5);
  await window.shows('2 of 600');

  await window.press(KEYS.f1);
  await window.shows('Decide later');
  await window.audit();
  await window.click('Done');
  await window.press(',', KEYS.control);
  await window.shows('Not here');
  await window.audit();
  await window.select('[name="theme"]', 'dark');
  await window.click('Done');
  await window.click('Change…');
  await window.has('dialog[open]');
  await window.audit();
  await window.kill();

  window = await open();
  await window.shows('Carry on with');
  assert.equal(await window.attribute('html', 'data-theme'), 'dark');
  // File, Open recent, and the first of those.
  await sleep(1000);
  xdotool('key', '--delay', '500', 'F10', 'Down', 'Down', 'Right', 'Return');
  await window.row();
  assert.equal(await size(), 22.5);
  assert.equal(await window.text('[data-labelled]'), '2');
});

test('a list too tall for the engine reaches its last row, and is labelled whole', async (t) => {
  const { home, open } = scratch(t);
  const rows = Array.from({ length: 150_000 }, (_, row) => [`answer ${row % 500}`]);
  const window = await open({ files: [writeCsv(join(home, 'long.csv'), [['text'], ...rows])] });
  await start(window, ['Yes', 'No']);
  await window.click('Documents');
  await window.has('[data-detail="1"]');
  await window.run(
    'const list = document.querySelector(".frame"); list.scrollTop = list.scrollHeight',
  );
  await until('the end', async () => (await window.text('#place-149999'))?.includes('150,000'));
  assert.ok((await window.run('return document.querySelectorAll("[role=option]").length')) < 20);
  await window.press(KEYS.down + KEYS.end + KEYS.up);
  await window.has('[data-detail="149999"]');
  await window.press('a', KEYS.control);
  await window.shows('Label 150,000 rows as');
  await window.press('2');
  await window.shows('Labelled 150,000 rows');
});

test('the model labels another file', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  await labelRightly(window, 60);
  await window.click('Export');
  await window.click('Label another file');
  await window.answerDialog(
    'Open a file or project',
    writeCsv(join(home, 'new.csv'), [['said'], ['The courier has not delivered my parcel']]),
  );
  await window.doubleClick('Label and save');
  await window.answerDialog('Save the labelled file as', join(home, 'out.csv'));
  await window.shows('Saved 1 row');
  assert.equal(readCsv(join(home, 'out.csv'))[0].tagalong_label, 'Delivery');
});
