// Times the Documents screen in the real window: searching, sorting and scrolling.
// Usage: scripts/bench documents [ROWS...]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { SAMPLE, scratch, writeCsv } from '../../tests/window/corpus.mjs';
import { binary, until } from '../../tests/window/driver.mjs';

const LABELS = 600;
const SEARCHES = [
  'refund',
  'the',
  'parcel late',
  'a',
  'passw',
  'i my to',
  "can't log in",
  'zebra',
  '?',
];
const FRAMES = 300;

/** Distinct texts of about 40 words: two sample messages and a number. */
function corpus(rows) {
  const nth = (index) => SAMPLE[index % SAMPLE.length];
  return Array.from({ length: rows }, (_, row) => [
    `${nth(row).message} ${nth(Math.floor(row / SAMPLE.length)).message} ${row}`,
    row < LABELS ? nth(row).topic : '',
  ]);
}

/** From changing a field to the frame that shows the first row, or that there is none. */
function change(selector, value, done) {
  const [field, began] = [document.querySelector(selector), performance.now()];
  field.value = value;
  field.dispatchEvent(new Event(field.options ? 'change' : 'input', { bubbles: true }));
  const look = () => {
    const rows = document.querySelector('[data-rows]')?.dataset.rows;
    if (rows === '0' || (rows && document.querySelector('.excerpt')))
      done(performance.now() - began);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Turns the wheel a notch at every frame, from the middle of the list. */
function scroll(frames, done) {
  const [list, gaps] = [document.querySelector('.frame'), []];
  let [last, blank] = [0, 0];
  const step = (now) => {
    if (last) gaps.push(now - last);
    last = now;
    blank += !!list.querySelector('.option:not(:has(.excerpt))');
    const wheel = new WheelEvent('wheel', { deltaY: 100, cancelable: true });
    if (list.dispatchEvent(wheel)) list.scrollTop += 100;
    if (gaps.length < frames) requestAnimationFrame(step);
    else done({ gaps: gaps.sort((a, b) => a - b), blank });
  };
  list.scrollTop = list.scrollHeight / 2;
  setTimeout(() => requestAnimationFrame(step), 500);
}

async function measure(rows, { home, open }) {
  const [file, project] = [join(home, 'corpus.csv'), join(home, 'corpus.tagalong')];
  writeCsv(file, [['text', 'label'], ...corpus(rows)]);
  execFileSync(binary('tagalong-cli'), [
    'new',
    project,
    file,
    '--labels',
    'label',
    '--recipe',
    'words',
  ]);
  const window = await open({ files: [project] });
  await until('the model', () => window.has('aside[data-settled="true"]', 1), 600);
  await sleep(4000);
  await window.send('POST', '/timeouts', { script: 600_000 });
  const inPage = (work, ...args) =>
    window.send('POST', '/execute/async', { script: `(${work})(...arguments)`, args });
  const search = (words) => inPage(change, '[name="words"]', words);

  await window.click('Documents');
  await window.has('.excerpt');
  const [first, times] = [await search('order'), []];
  for (const words of SEARCHES) times.push(await search(words));
  await search('');
  const sorting = await inPage(change, '[aria-label="Order"]', 'leastSure');
  const { gaps, blank } = await inPage(scroll, FRAMES);
  times.sort((a, b) => a - b);
  return {
    rows,
    'first search, with indexing, ms': Math.round(first),
    'later searches: median, slowest, ms': [times[times.length >> 1], times.at(-1)].map(Math.round),
    'sorting by confidence, ms': Math.round(sorting),
    'a frame: median, 95th percentile, ms': [0.5, 0.95].map((share) =>
      Math.round(gaps[share * FRAMES]),
    ),
    'frames with a blank row': blank,
  };
}

const sizes = process.argv.slice(2).map(Number);
for (const rows of sizes.length > 0 ? sizes : [1000, 100_000, 1_000_000]) {
  let clearUp;
  try {
    console.log(await measure(rows, scratch({ after: (step) => (clearUp = step) })));
  } finally {
    await clearUp();
  }
}
