// The sample, without its right answers, through each screen with the recommended model.
import { join } from 'node:path';

import {
  labelRightly,
  REAL_MODELS,
  SAMPLE,
  scratch,
  setUp,
  TOPICS,
  writeMessages,
} from '../../tests/window/corpus.mjs';
import { KEYS } from '../../tests/window/driver.mjs';

const DEFINITIONS = [
  'Shipping, couriers, and late or lost parcels',
  'Charges, refunds, invoices and vouchers',
  'The goods themselves: quality, size and use',
  'Logging in, personal details and privacy',
];

let clearUp;
const { home, open: openAny } = scratch({ after: (step) => (clearUp = step) });
// The menu bar is not in a picture, and takes some of the window's height.
const open = (options) => openAny({ size: [1024, 728], ...options });
try {
  let window = await open({ files: [writeMessages(home)], env: REAL_MODELS });
  await window.shows('600 rows');
  await window.screenshot('docs/images/import.png');
  await setUp(window, TOPICS, 'Recommended');
  await window.screenshot('docs/images/setup.png');
  await window.click('Start');
  await window.has('[data-model="ready"]', 600);
  await window.settled();
  await labelRightly(window, 73);
  await window.click('Edit classes');
  for (const [index, definition] of DEFINITIONS.entries()) {
    await window.click(`${index + 1}${TOPICS[index]}`);
    await window.has(`li:nth-child(${index + 1}) [aria-current="true"]`);
    await window.click('Definition');
    await window.press(definition);
  }
  await window.screenshot('docs/images/classes.png');
  await window.click('Done');
  await window.settled();
  await window.screenshot('docs/images/label.png');
  await window.click('Documents');
  await window.press(`refund${KEYS.down}`);
  await window.screenshot('docs/images/documents.png');
  await window.click('Quality');
  await window.click('100 rows');
  await window.click('Begin the final check');
  await window.shows('Final check: a random row');
  await labelRightly(window, 100);
  await window.click('See the result');
  await window.shows('Exact 95% interval');
  await window.screenshot('docs/images/quality.png');
  await window.click('Export');
  await window.shows('labelled by the machine');
  await window.screenshot('docs/images/export.png');

  // The second coder is this script, which differs on every tenth row.
  const sample = join(home, 'sample.tagalong');
  await window.more('Coders');
  await window.click('Give work');
  await window.press('Second coder');
  await window.select('[name="size"]', '50');
  await window.click('Save their file');
  await window.answerDialog('Save their file as', sample);
  await window.shows('Saved 50 rows');
  await window.kill();
  window = await open({ files: [sample] });
  for (let row = 0; row < 50; row++) {
    await window.row();
    const text = await window.text('.text');
    const right = TOPICS.indexOf(SAMPLE.find(({ message }) => message === text).topic);
    await window.decide(String(((right + (row % 10 === 0)) % 4) + 1));
  }
  await window.kill();
  window = await open({ files: [join(home, 'Shop messages.tagalong')], env: REAL_MODELS });
  await window.more('Coders');
  await window.click('Take their labels');
  await window.answerDialog('Open the file that your colleague', sample);
  await window.click('Dismiss');
  await window.screenshot('docs/images/coders.png');
  await window.kill();

  window = await open({ files: [writeMessages(home)], env: REAL_MODELS });
  await setUp(window, ['Payment', 'Other'], 'Recommended');
  await window.click('I am looking for');
  await window.click('Words that they');
  await window.press('charged, refund, invoice');
  await window.click('Start');
  await window.has('[data-model="ready"]', 600);
  await window.click('Start reading');
  for (let read = 0; read < 220; read++) {
    await window.decide(SAMPLE[(await window.row()) - 1].topic === 'Payment' ? '1' : '2');
    await window.settled();
  }
  await window.screenshot('docs/images/search.png');
  await window.kill();

  window = await open({ env: REAL_MODELS });
  await window.click('Try the sample');
  await window.click('Continue');
  await window.click('Start');
  await window.more('Compare');
  await window.click('Recommended');
  await window.click('Run 4 methods');
  await window.has('.verdict', 600);
  await window.screenshot('docs/images/compare.png');
} finally {
  await clearUp();
}
