// Three whole jobs, as a new user does them. Each screen is put to axe on the way.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { exportCsv, SAMPLE, scratch, setUp, writeCsv } from './corpus.mjs';
import { KEYS, until } from './driver.mjs';

/** The survey's answers name their subjects in these words. */
const SUBJECTS = { Price: /price|cheap|cost/i, Staff: /staff|waiter/i, Food: /soup|bread/i };
const subjects = (text) => Object.keys(SUBJECTS).filter((name) => SUBJECTS[name].test(text));
const keysFor = (names) => names.map((name) => Object.keys(SUBJECTS).indexOf(name) + 1).join('');

async function code(window, names) {
  if (names.length === 0) return window.decide(KEYS.enter, KEYS.shift);
  return window.decide(keysFor(names) + KEYS.enter);
}

test('survey answers from a workbook, with a second coder, by keyboard alone', async (t) => {
  const [{ home, open }, theirs] = [scratch(t), scratch(t)];
  const book = join(home, 'survey.xlsx');
  copyFileSync(new URL('../fixtures/files/survey.xlsx', import.meta.url), book);
  let window = await open({ mouse: false });
  await window.audit();
  await window.press('o', KEYS.control);
  await window.answerDialog('Open a file or project', book);
  await window.click('n/a');
  await window.audit();
  await window.click('Continue');
  await window.click('Word counts');
  await window.click('A document can have several');
  await window.audit();
  await window.click('Read a sample');
  await window.has('[data-varied="20"]');
  await window.audit();
  await window.reach('[aria-label="Class 1"]');
  await window.press(`Price${KEYS.enter}Staff${KEYS.enter}`);
  await window.click('Start');

  // Food has no class yet.
  const shown = async () => subjects(await window.text('.text'));
  for (let n = 0; n < 12; n++) {
    await window.row();
    await code(
      window,
      (await shown()).filter((name) => name !== 'Food'),
    );
  }
  await window.press('k', KEYS.control);
  await window.click('Add a class');
  await window.shows('Name of the new class');
  await window.press(`Food${KEYS.tab}The soup, the bread and all else that is eaten`);
  await window.audit();
  await window.click('Done');
  await window.shows('older than your newest class');
  await window.settled();
  await code(window, await shown());
  await window.shows('Might this be');
  assert.ok((await shown()).includes('Food'));
  await window.audit();
  await window.decide(`3${KEYS.enter}`);
  for (let n = 0; n < 45; n++) {
    await window.settled();
    const ticked = await window.run(
      'return [...document.querySelectorAll(".ticked bdi:first-child")].map((name) => name.innerText)',
    );
    const right = await shown();
    const toggles = Object.keys(SUBJECTS).filter(
      (name) => ticked.includes(name) !== right.includes(name),
    );
    await (right.length > 0 ? window.decide(keysFor(toggles) + KEYS.enter) : code(window, []));
  }

  const sample = join(theirs.home, 'sample.tagalong');
  await window.more('Coders');
  await window.shows('Work with other coders');
  await window.audit();
  await window.click('Give work to a colleague');
  await window.press('Second coder');
  await window.select('[name="size"]', '10');
  await window.click('branch');
  await window.audit();
  await window.click('Save their file');
  await window.answerDialog('Save their file as', sample);
  await window.shows('Saved 10 rows');
  await window.kill();

  window = await theirs.open({ files: [sample], mouse: false });
  await window.shows('The soup, the bread');
  await window.has('article dl');
  assert.match(await window.text('article dl'), /^branch\s*(North|South)\s*$/);
  await window.audit();
  await window.press('n', KEYS.control);
  await window.press(`I may have misread this${KEYS.enter}`);
  const first = await shown();
  await code(window, first.includes('Price') ? ['Staff'] : ['Price']);
  for (let n = 1; n < 10; n++) await code(window, await shown());
  await window.shows('Send this file back');
  await window.kill();

  window = await open({ files: [join(home, 'survey.tagalong')], mouse: false });
  await window.row();
  await window.press('6', KEYS.control);
  await window.click('Take their labels');
  await window.answerDialog('Open the file that your colleague', sample);
  await window.shows('1 disagreement to settle');
  await window.shows('Second coder: I may have misread this');
  const kappa = await window.text('[data-kappa]');
  assert.ok(kappa > 0.8 && kappa < 0.9, kappa);
  await window.audit();
  await window.click('Keep mine');
  await window.shows('Every disagreement is settled');
  assert.equal(await window.text('[data-kappa]'), kappa);

  const rows = await exportCsv(window, home);
  const answered = rows.filter(({ comment }) => comment !== 'n/a');
  const isRight = (row) =>
    Object.keys(SUBJECTS).every(
      (name) => row[`tagalong_is_${name}`] === `${+subjects(row.comment).includes(name)}`,
    );
  assert.ok(answered.length === 120 && answered.filter(isRight).length > 110);
  assert.ok(rows.some((row) => row.tagalong_label === 'Price; Staff; Food'));
});

test('screening references, with next month’s added', async (t) => {
  const { home, open } = scratch(t);
  const references = SAMPLE.map(({ id, message }) => [`Report ${id}`, message, 2000 + (id % 25)]);
  const write = (name, rows) =>
    writeCsv(join(home, name), [['title', 'abstract', 'year'], ...rows]);
  const window = await open({ files: [write('found.csv', references.slice(0, 150))] });
  await setUp(window, [], 'Word counts');
  // A file of references is taken for a search.
  await window.click('Words that they');
  await window.press('charged, refund, invoice, card');
  await window.click('Start');
  await window.shows('Do you already know any?');
  await window.audit();
  await window.click('Start reading');

  await window.click('Context and highlights');
  await window.press('charg, refund, invoice, card');
  await window.click('year');
  await window.audit();
  await window.click('Apply');
  await window.has('article mark');
  assert.match(await window.text('article dl'), /^year\s*20\d\d/);
  const isRelevant = async () => SAMPLE[(await window.row()) - 1].topic === 'Payment';
  const slip = await window.row();
  await window.decide((await isRelevant()) ? '3' : '1');
  for (let read = 0; read < 3; read++) await window.decide((await isRelevant()) ? '1' : '3');

  await window.click('History');
  await window.has('[data-rows="4"]');
  await window.press(KEYS.down + KEYS.end);
  await window.has(`[data-detail="${slip}"]`);
  await window.audit();
  await window.press(SAMPLE[slip - 1].topic === 'Payment' ? '1' : '3');
  await window.click('Label');
  await window.select('[name="target"]', '0.8');
  for (
    await window.settled();
    !(await window.text()).includes('You can stop');
    await window.settled()
  ) {
    await window.decide((await isRelevant()) ? '1' : '3');
  }
  const read = Number(await window.text('[data-labelled]'));
  assert.ok(read < 140, `${read} read`);
  await window.click('Quality');
  await window.shows('How complete');
  await window.audit();

  await window.click('Documents');
  await window.click('Add documents or labels');
  await window.answerDialog(
    'Open a file or project',
    write('more.csv', references.slice(150, 200)),
  );
  await window.shows('The stopping test starts again');
  await window.audit();
  await window.click('Add 50 rows');
  await window.shows('of 200 rows read');
  await window.settled();
  assert.doesNotMatch(await window.text(), /You can stop/);

  const rows = await exportCsv(window, home);
  const screened = rows
    .map((row, at) => [row, SAMPLE[at].topic])
    .filter(([row]) => row.tagalong_source === 'human');
  assert.equal(screened.length, read);
  assert.ok(
    screened.every(([row, topic]) => (row.tagalong_label === 'Include') === (topic === 'Payment')),
  );
});

test('sorting into many classes, with a search, a bulk label and a merge', async (t) => {
  const { home, open } = scratch(t);
  const things = ['card', 'transfer', 'loan', 'cheque', 'statement', 'app'];
  const troubles = ['blocked', 'missing', 'late', 'wrong'];
  const wordings = [
    'My # is @',
    'Why is the # @?',
    'Help, # @ again',
    'The # has been @ all week',
    'Still a @ #',
  ];
  const questions = things.flatMap((thing) =>
    troubles.flatMap((trouble) =>
      wordings.map((wording) => [
        wording.replace('#', thing).replace('@', trouble),
        `${thing}_${trouble}`,
      ]),
    ),
  );
  const window = await open({
    files: [writeCsv(join(home, 'bank.csv'), [['text'], ...questions.map(([text]) => [text])])],
  });
  await window.click('Continue');
  await window.shows('What are your classes?');
  await window.paste([...new Set(questions.map(([, name]) => name))].join('\n'));
  await window.click('Word counts');
  await window.click('Start');

  for (let n = 0; n < 40; n++) {
    await window.decide(questions[(await window.row()) - 1][1].replace('_', ' ') + KEYS.enter);
    await window.settled();
  }
  await window.press('g', KEYS.control);
  await window.shows('The closest that were labelled so');
  await window.audit();
  await window.decide(`24${KEYS.enter}`);
  assert.match(await window.text('.last'), /^app_wrong/);
  await window.decide('z', KEYS.control);
  await window.click('Redo');
  await window.shows('41 of 120');
  await window.decide('z', KEYS.control);

  await window.press('f', KEYS.control);
  await window.press('LOAN late');
  await window.has('[data-rows="5"]');
  await window.click('Select all');
  await window.shows('5 rows selected');
  const reach = await until('a count', async () =>
    Number(await window.attribute('[data-reach]', 'data-reach')),
  );
  await window.audit();
  await window.press(`loan late${KEYS.enter}`);
  await window.shows('In bulk');
  await window.press(KEYS.escape);
  await window.click('More like this');
  await window.has('[data-rows="120"]');
  await until('its like', async () => /loan|late/.test(await window.text('#place-1')));

  await window.press('k', KEYS.control);
  await window.select('[aria-label="The class to merge it into"]', '2');
  await window.audit();
  await window.click('Merge');
  await window.shows('Merged two classes');
  await window.click('Done');
  await window.click('Quality');
  for (const part of ['Overview', 'Class by class', 'Doubtful labels']) {
    await window.click(part);
    await window.audit();
  }

  const rows = await exportCsv(window, home);
  await window.audit();
  assert.equal(
    rows.filter((row) => row.tagalong_source === 'bulk' && row.tagalong_label === 'loan_late')
      .length,
    reach,
  );
  assert.ok(
    rows.every((row) => row.tagalong_label !== '' && row.tagalong_label !== 'card_blocked'),
  );
  const expected = (at) => questions[at][1].replace('card_blocked', 'card_missing');
  assert.ok(rows.filter((row, at) => row.tagalong_label === expected(at)).length > 80);
});
