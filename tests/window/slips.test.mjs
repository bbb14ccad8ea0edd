// Every control that changes data acts once for a double click or a held key. To add one, give it a
// line in a list: its words or `{ css }`, and by how much it changes the facts in slips.mjs.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, SAMPLE, scratch, TOPICS, writeCsv } from './corpus.mjs';
import { KEYS, until, xdotool } from './driver.mjs';
import { changes, cli, doubleClickEach, nextTopic, project, settledView } from './slips.mjs';

const CLASS = { css: '[data-class]:enabled' };
const ticked = (window) => window.run('return document.querySelectorAll(".ticked").length');

test('Label, the classes, Documents and added files', async (t) => {
  const { home, open } = scratch(t);
  const classes = [...TOPICS, 'Other', 'Spam', 'Praise'];
  const window = await open({ files: [project(home, 'shop', { classes })] });
  const fresh = SAMPLE.slice(60, 70);
  const add = async (name, rows) => {
    await window.doubleClick('Add documents or labels');
    const title = 'Open a file or project';
    const dialogs = await until(title, () => xdotool('search', '--onlyvisible', '--name', title));
    assert.equal(dialogs.split('\n').length, 1);
    await window.answerDialog(title, writeCsv(join(home, name), [['message', 'code'], ...rows]));
  };
  await window.row();

  for (let read = 0; read < 3; read++) {
    await changes(
      window,
      { labelled: 1 },
      () => window.point(CLASS),
      'one class at a reading pace',
    );
  }
  await changes(window, { labelled: 1 }, () => window.hold('1'), 'a class key');
  await changes(window, { parked: 1 }, () => window.hold('Right'), 'the arrow');
  await changes(window, { parked: -1 }, () => window.hold('ctrl+z'), 'Ctrl Z');
  for (const key of '11') await window.decide(key);
  const tap = ['key', 'z', 'sleep', '0.4'];
  const tapTwice = () => xdotool('keydown', 'ctrl', ...tap, ...tap, 'keyup', 'ctrl');
  await changes(window, { labelled: -2 }, tapTwice, 'Z twice while Ctrl is held');
  for (const key of ['Return', 'space']) {
    await window.reach(await window.find('Undo'));
    await changes(window, { labelled: -1 }, () => window.hold(key), `${key} on Undo`);
  }
  await window.doubleClick({ css: '.text' });
  assert.match(await window.run('return `${getSelection()}`'), /^(\S+| )$/);

  await doubleClickEach(window, [
    ['Redo', { labelled: 1 }],
    ['Undo', { labelled: -1 }],
    [CLASS, { labelled: 1 }],
    ['Decide later', { parked: 1 }],
    ['Edit classes', {}],
    ['Add a class', {}],
    () => window.press('Returns'),
    ['Add it', { classes: 1 }],
    ['Delete the class', { classes: -1 }],
    () => window.select('[aria-label="The class to merge it into"]', '5'),
    ['Merge', { classes: -1 }],
    () => window.click('Name'),
    () => window.press('!'),
    ['Save', {}],
    ['Undo', {}],
    ['Undo', { classes: 1 }],
    () => window.click('Add a class'),
    () => window.shows('Name of the new class'),
    () => window.press('Thanks'),
    () => changes(window, { classes: 1 }, () => window.hold('Return'), 'Enter in a form'),
    ['Done', {}],

    () => window.click('Documents'),
    () =>
      add(
        'more.csv',
        fresh.map(({ message }) => [message, '']),
      ),
    ['Add 10 rows', { rows: 10 }],
    () => window.click('Documents'),
    () => window.has('[data-detail="1"]'),
    () => window.press(KEYS.down + KEYS.end + KEYS.up),
    () => window.has('[data-detail="69"]'),
    [CLASS, { labelled: 1 }],
    () => window.press(KEYS.up),
    ['Clear and put aside', { labelled: -1, parked: 1 }],
    () => window.press(KEYS.up),
    () => window.press(KEYS.up, KEYS.shift),
    () => window.shows('Label 2 rows as'),
    [CLASS, { bulk: 2 }],
    ['Clear their labels', { bulk: -2 }],
    [{ css: '.notice button' }, { bulk: 2 }],
    () =>
      add(
        'labels.csv',
        fresh.slice(0, 3).map(({ message, topic }) => [message, topic]),
      ),
    () => window.click('Add its labels'),
    () => window.select('[name="labels"]', 'code'),
    ['Add the labels', { labelled: 3 }],
  ]);
});

test('several classes, from buttons and from the finder', async (t) => {
  const { home, open } = scratch(t);
  const many = [...'abcdefghijklmnop'].map((letter) => `card ${letter}`);
  const finder = project(home, 'many', { classes: many });
  let window = await open({ files: [project(home, 'several', { flags: ['--several'] })] });
  await window.row();
  await doubleClickEach(window, [
    [CLASS, {}],
    async () => assert.equal(await ticked(window), 1),
    ['Next', { labelled: 1 }],
    ['None of these', { labelled: 1 }],
    () => changes(window, { labelled: 1 }, () => window.hold('shift+Return'), 'Shift Enter'),
  ]);

  // The first class is merged into the second while the third is ticked.
  await window.press('3');
  await window.press('k', KEYS.control);
  await window.select('[aria-label="The class to merge it into"]', '2');
  await window.click('Merge');
  await window.shows('Merged two classes');
  await window.click('Done');
  assert.deepEqual([await ticked(window), await window.text('.ticked bdi')], [1, 'Product']);

  await window.click('Export');
  await window.select('[name="class"]', '2');
  await window.press('k', KEYS.control);
  await window.click('Delete the class');
  await window.click('Done');
  await window.shows('Export 60 rows');
  await window.kill();

  window = await open({ files: [finder] });
  await window.row();
  await doubleClickEach(window, [[CLASS, { labelled: 1 }]]);
  await window.press('card');
  await changes(window, { labelled: 1 }, () => window.hold('Return'), 'Enter in the finder');
});

test('from a file to the first document of a search', async (t) => {
  const { home, open } = scratch(t);
  const rows = SAMPLE.slice(0, 60).map(({ message }) => [message]);
  const window = await open({ files: [writeCsv(join(home, 'found.csv'), [['text'], ...rows])] });
  const projects = () => readdirSync(home).filter((name) => name.endsWith('.tagalong'));
  await window.click('Continue');
  await window.click('Word counts');
  await window.doubleClick('I am looking for');
  await window.has('[name="keywords"]');
  await window.click('Back');
  await window.doubleClick('Continue');
  await window.has('[name="keywords"]');
  assert.deepEqual(projects(), []);

  await window.doubleClick('Start');
  await window.shows('Do you already know any?');
  assert.deepEqual(projects(), ['found.tagalong']);
  await doubleClickEach(window, [
    () => window.press(`the${KEYS.enter}`),
    ['Mark it', { labelled: 1 }],
    ['Start reading', {}],
    () => window.row(),
  ]);
});

test('doubts, disputes, the final check, Compare and Settings', async (t) => {
  const { home, open } = scratch(t);
  const label = ({ topic }, at) => (at >= 140 ? '' : at % 10 ? topic : nextTopic(topic));
  const path = project(home, 'shop', { rows: 150, label });
  const theirs = project(home, 'theirs', { rows: 150 });
  for (const row of [2, 3, 4, 5]) cli('label', theirs, `${row}`, nextTopic(SAMPLE[row - 1].topic));
  const model = join(home, '.models/models--FacebookAI--roberta-base');
  cpSync(new URL('../fixtures/tiny-mpnet', import.meta.url), join(model, 'snapshots/1'), {
    recursive: true,
  });
  mkdirSync(join(model, 'refs'));
  writeFileSync(join(model, 'refs/main'), '1');
  const vectors = join(home, '.cache/vectors-1.sqlite');
  mkdirSync(join(home, '.cache'), { recursive: true });
  writeFileSync(vectors, 'read');
  const window = await open({ files: [path] });
  await window.settled();

  await window.click('Quality');
  await window.click('Doubtful labels');
  const doubt = () => until('a doubt', () => window.attribute('article', 'data-doubt'));
  for (const answer of ['Keep mine', 'Change to']) {
    const [row, { last }] = [await doubt(), await settledView(window)];
    await window.doubleClick(answer);
    await until('the next doubt', async () => (await doubt()) !== row);
    await window.press('z', KEYS.control);
    await window.has(`[data-doubt="${row}"]`);
    assert.deepEqual((await settledView(window)).last, last);
  }

  await window.ask({ type: 'merge', path: theirs, colleague: 'Sam' });
  await doubleClickEach(window, [
    () => window.more('Coders'),
    ['Keep mine', { settled: 1 }],
    ['Keep Sam', { settled: 1 }],
    ['Neither', {}],
    [CLASS, { settled: 1 }],
    ['Undo', { settled: -1 }],

    () => window.click('Quality'),
    ['Begin the final check', { checks: 1, standing: 1 }],
    () => labelRightly(window, 1),
    () => window.click('Quality'),
    ['Stop the check', { standing: -1 }],
    ['Begin the final check', { checks: 1, standing: 1 }],
    async () => labelRightly(window, (await settledView(window)).quality.rows),
    () => window.click('Quality'),
    ['Label more', { standing: -1 }],
  ]);

  const ranking = async () => (await window.ask({ type: 'comparison', frame: null })).ranking;
  const question = () => window.text('[role="alertdialog"] h1');
  await window.more('Compare');
  await window.doubleClick('Run 2 methods');
  await window.has('.verdict');
  assert.equal(await question(), null);
  const first = await ranking();
  await window.click('Advanced strategies');
  await window.click('Unlike any so far');
  await window.has('.verdict');
  await window.doubleClick('Run 3 methods');
  assert.equal(await question(), 'Replace the comparison?');
  await window.audit();
  await window.press(KEYS.enter);
  assert.deepEqual([await question(), await ranking()], [null, first]);
  await window.click('Run 3 methods');
  await window.doubleClick('Replace it');
  await until('three methods', async () => (await ranking()).rows.length === 3);

  await window.has('.verdict');
  await doubleClickEach(window, [
    [{ css: 'tbody button.link' }, {}],
    () => window.click('Label'),
    () => window.click('Change…'),
    () => window.click('The ones it is least sure of'),
    ['Apply', {}],
    () => window.press('i', KEYS.control),
    () => window.press('late'),
    ['Apply', {}],
  ]);
  const { method, highlight } = await settledView(window);
  assert.deepEqual([method.strategy, highlight], ['uncertainty', ['late']]);

  await window.press(',', KEYS.control);
  for (const [words, file] of [
    ['Remove', model],
    ['Clear', vectors],
  ]) {
    await window.doubleClick(words);
    assert.match(await question(), new RegExp(`^${words} `));
    await window.hold('Escape');
    assert.deepEqual([await question(), existsSync(file)], [null, true]);
    await window.click(words);
    await window.doubleClick(words);
    await until('it to go', () => !existsSync(file));
    assert.deepEqual([await question(), await window.text('[role="alert"]')], [null, null]);
  }
});
