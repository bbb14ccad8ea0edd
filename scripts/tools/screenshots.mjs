// The sample, without its right answers, through each screen with the recommended model.
import {
  labelRightly,
  REAL_MODELS,
  SAMPLE,
  scratch,
  setUp,
  TOPICS,
  writeMessages,
} from '../../tests/window/corpus.mjs';

let clearUp;
const { home, open } = scratch({ after: (step) => (clearUp = step) });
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
  await window.screenshot('docs/images/label.png');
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
} finally {
  await clearUp();
}
