// The shop's messages and the sample survey as a person's own files, with the right answers kept on our side.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';

import { KEYS, Window } from './driver.mjs';

const { parse } = createRequire(new URL('../../ui/', import.meta.url))('csv-parse/sync');

export const readCsv = (path) => parse(readFileSync(path), { columns: true, bom: true });

export const SAMPLE = readCsv(new URL('../fixtures/shop.csv', import.meta.url));
export const TOPICS = ['Delivery', 'Payment', 'Product', 'Account'];

export const SURVEY = readCsv(new URL('../../assets/sample.csv', import.meta.url));
export const THEMES = [...new Set(SURVEY.map(({ theme }) => theme))].filter(Boolean).sort();

export function writeCsv(path, rows) {
  const quote = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  writeFileSync(path, rows.map((cells) => `${cells.map(quote).join(',')}\r\n`).join(''));
  return path;
}

export function writeMessages(home) {
  const rows = SAMPLE.map(({ id, message }) => [id.padStart(4, '0'), message]);
  return writeCsv(join(home, 'Shop messages.csv'), [['id', 'message'], ...rows]);
}

export function writeSurvey(home, name, rows) {
  const cells = rows.map(({ date, area, answer }) => [date, area, answer]);
  return writeCsv(join(home, `${name}.csv`), [['date', 'area', 'answer'], ...cells]);
}

/** A fresh home folder and a way to open windows in it, all cleared up when the test ends. */
export function scratch(test) {
  const [home, windows] = [mkdtempSync(join(tmpdir(), 'tagalong-')), []];
  test.after(async () => {
    for (const window of windows) await window.kill();
    rmSync(home, { recursive: true, force: true });
  });
  const open = async (options) => {
    windows.push(await Window.open(home, options));
    return windows.at(-1);
  };
  return { home, open };
}

/** Labels rows of the messages, or of them repeated, rightly by keyboard. Returns which they were. */
export function labelRightly(window, count, classes = TOPICS) {
  return labelEach(window, count, (row) =>
    classes.indexOf(SAMPLE[(row - 1) % SAMPLE.length].topic),
  );
}

export function labelSurvey(window, count) {
  return labelEach(window, count, (row) => THEMES.indexOf(SURVEY[row - 1].theme));
}

async function labelEach(window, count, placeOf) {
  const rows = [];
  while (rows.length < count) {
    rows.push(await window.row());
    await window.decide(String((placeOf(rows.at(-1)) + 1) % 10));
    await window.settled();
  }
  return rows;
}

/** Lets a window use the models that are already on this machine. */
export const REAL_MODELS = {
  HF_HUB_CACHE:
    process.env.HF_HUB_CACHE ??
    join(process.env.HF_HOME ?? join(homedir(), '.cache/huggingface'), 'hub'),
  HF_ENDPOINT: process.env.HF_ENDPOINT ?? 'https://huggingface.co',
};

/** From the Import screen as far as the Start button. */
export async function setUp(window, classes, recipe) {
  await window.click('Continue');
  await window.shows('What are your classes?');
  for (const name of classes) await window.press(name + KEYS.enter);
  await window.click(recipe);
}

export async function exportCsv(window, home) {
  await window.click('Export');
  await window.shows('Rows in each class');
  await window.click('Export ');
  await window.answerDialog('Export as', join(home, 'labelled.csv'));
  await window.shows('✓ Saved');
  return readCsv(join(home, 'labelled.csv'));
}

/** On to the first document. */
export async function start(window, classes, recipe = 'Word counts') {
  await setUp(window, classes, recipe);
  await window.click('Start');
  await window.row();
}
