// What is typed or chosen is never lost, and a field keeps only the keys that it has a use for.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { SAMPLE, scratch } from './corpus.mjs';
import { KEYS, until, xdotool } from './driver.mjs';
import { changes, project, settledView } from './slips.mjs';

const closed = (window) => until('no dialog', async () => (await window.text('dialog')) === null);

test('notes and dialogs keep what is typed, and Undo reaches past a field', async (t) => {
  const { home, open } = scratch(t);
  const path = project(home, 'shop');
  let window = await open({ files: [path] });
  const undo = () => window.press('z', KEYS.control);
  const noteOf = async (row) => (await window.ask({ type: 'row', row })).note;
  const write = async (text) => {
    await window.press('n', KEYS.control);
    await window.has('[data-note]:focus');
    await window.press(text);
    return window.row();
  };
  await window.row();

  await window.reach('[name="target"]');
  await changes(window, { labelled: 1 }, () => window.press('71'), 'a key on the target');
  assert.equal((await settledView(window)).target, 0.9);
  await window.reach('[name="target"]');
  await changes(window, { labelled: -1 }, undo, 'Undo on the target');
  for (const key of '1234') await window.decide(key);

  const row = await write('unsure');
  await changes(window, {}, undo, 'Undo of typing');
  assert.equal(await noteOf(row), '');
  await window.press('z', KEYS.control + KEYS.shift);
  await until('Redo of typing', async () => (await noteOf(row)) === 'unsure', 5);
  await window.press(KEYS.enter);
  await write('');
  await changes(window, { labelled: -1 }, undo, 'Undo in a note');
  assert.equal(await noteOf(row), 'unsure');

  const left = await write('ask Sam');
  await window.press('f', KEYS.control);
  await window.press(`the${KEYS.down}`);
  assert.equal(await noteOf(left), 'ask Sam');
  await window.press('f', KEYS.control);
  await changes(window, { labelled: -1 }, undo, 'Undo in the search box');
  assert.equal(await window.value('[name="words"]'), 'the');

  await window.press('k', KEYS.control);
  await window.click('Name');
  await changes(window, { labelled: -1 }, undo, 'Undo in the class form');
  await window.click('Definition');
  await window.press(`Parcels${KEYS.escape}`);
  await closed(window);
  assert.equal((await settledView(window)).classes[0].definition, 'Parcels');

  // A name that is taken cannot be saved.
  await window.press('k', KEYS.control);
  await window.click('Add a class');
  await window.shows('Name of the new class');
  await window.press(`Payment${KEYS.escape}`);
  await window.shows('Discard what you typed?');
  await window.press(KEYS.escape);
  await window.has('[name="name"]:focus');
  assert.equal(await window.value('[name="name"]'), 'Payment');
  await window.press(KEYS.escape);
  await window.click('Discard');
  await closed(window);

  await window.press('i', KEYS.control);
  await window.press(`refund${KEYS.escape}`);
  await closed(window);
  assert.deepEqual((await settledView(window)).highlight, ['refund']);

  await window.click('Label');
  const last = await write('');
  xdotool('type', '--delay', '0', 'last words');
  await until('the typing', async () => (await window.value('[data-note]')).includes('last words'));
  await window.press('w', KEYS.control);
  await window.shows('Carry on with');
  await window.kill();
  window = await open({ files: [path] });
  await window.row();
  assert.match(await noteOf(last), /last words/);
});

test('Import and Set-up keep their choices', async (t) => {
  const { home, open } = scratch(t);
  const texts = ['nothing to add', 'dunno', ...SAMPLE.slice(0, 20).map(({ message }) => message)];
  const lines = texts.map((text, at) => `${at};"${text}";`);
  writeFileSync(join(home, 'survey.csv'), ['id;why;code', ...lines, ''].join('\n'));
  const window = await open({ files: [join(home, 'survey.csv')] });
  const form = () =>
    window.run(`const fields = [...document.querySelectorAll('main input, main select')];
      return [document.body.innerText, fields.map(({ value, checked }) => [value, checked])];`);

  await window.click({ css: '[name="noAnswer"]' });
  await window.press(`Nothing to add${KEYS.enter}dunno`);
  await window.click('Labels you already have');
  await window.select('[name="labels"]', 'code');
  await window.run('document.querySelector("table").dataset.old = true');
  await window.select('[aria-label="Encoding"]', 'windows-1252');
  await window.has('table:not([data-old])');
  assert.equal(await window.value('[name="labels"]'), 'code');
  await window.audit();
  await window.select('[name="labels"]', '');

  await window.click('Continue');
  await window.shows('You will sort 20 different texts');
  await window.press(`Other${KEYS.enter}Refund`);
  await window.click('Word counts');
  await window.click('I am looking for');
  await window.select('main .card select', 'Refund');
  await window.click('Words that they');
  await window.press('money back');
  await window.click('Change…');
  await window.answerDialog('Save the project', join(home, 'refunds.tagalong'));
  await window.shows('refunds.tagalong');
  const before = await form();
  await window.click('Back');
  await window.click('Continue');
  await window.shows('What are your classes?');
  assert.deepEqual(await form(), before);
});
