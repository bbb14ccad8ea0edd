// Times the real window, inside the page: from an input event to the frame that shows its result.
// Usage: scripts/bench window [ROWS...]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import {
  REAL_MODELS,
  SAMPLE,
  scratch,
  setUp,
  TOPICS,
  writeCsv,
} from '../../tests/window/corpus.mjs';
import { until } from '../../tests/window/driver.mjs';

const PRESSES = 200;
/** Much quicker than anyone reads, so that refits overlap the presses. */
const PAUSE_MS = 100;

/** Distinct texts of about 40 words: every ordered pair of sample messages. */
function corpus(rows) {
  const message = (index) => SAMPLE[index % SAMPLE.length].message;
  return Array.from({ length: rows }, (_, row) => [
    `${message(row)} ${message(Math.floor(row / SAMPLE.length))}`,
  ]);
}

function stopwatch() {
  window.waits = [];
  let began;
  let shown;
  for (const kind of ['keydown', 'click'])
    addEventListener(kind, (event) => (began = event.timeStamp), true);
  new MutationObserver(() => {
    const row = document.querySelector('article')?.dataset.row;
    if (row && row !== shown)
      requestAnimationFrame(() => window.waits.push(performance.now() - began));
    shown = row;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-row'] });
}

async function timed(window, act) {
  await window.run('window.waits = []');
  await act();
  // Polling the page would take time from what is being measured.
  await sleep(PAUSE_MS);
  return until('a document', () => window.run('return window.waits[0]'));
}

async function measure(rows, { home, open }) {
  const file = writeCsv(join(home, 'corpus.csv'), [['text'], ...corpus(rows)]);
  const window = await open({ files: [file], env: REAL_MODELS });
  await setUp(window, TOPICS, 'Recommended');
  await window.run(`(${stopwatch})()`);
  const start = await timed(window, () => window.click('Start'));

  await window.has('[data-model="encoding"]', 600);
  const waits = [];
  while (
    waits.length < PRESSES &&
    (await window.attribute('[data-model]', 'data-model')) === 'encoding'
  ) {
    const key = String(
      TOPICS.indexOf(SAMPLE[((await window.row()) - 1) % SAMPLE.length].topic) + 1,
    );
    waits.push(await timed(window, () => window.press(key)));
  }
  waits.sort((a, b) => a - b);

  await window.click('Home');
  await window.shows('Carry on with');
  await window.kill();
  const again = await open({ env: REAL_MODELS });
  await again.run(`(${stopwatch})()`);
  const reopen = await timed(again, () => again.click('corpus'));
  const at = (share) => Math.round(waits[Math.ceil(share * waits.length) - 1]);
  return {
    rows,
    'Start to first document, ms': Math.round(start),
    'presses while encoding': waits.length,
    'median, ms': at(0.5),
    '95th percentile, ms': at(0.95),
    'slowest, ms': at(1),
    'reopen, ms': Math.round(reopen),
  };
}

const sizes = process.argv.slice(2).map(Number);
for (const rows of sizes.length > 0 ? sizes : [10_000, 100_000]) {
  let clearUp;
  try {
    console.log(await measure(rows, scratch({ after: (step) => (clearUp = step) })));
  } finally {
    await clearUp();
  }
}
