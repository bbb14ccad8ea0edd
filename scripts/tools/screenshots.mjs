// The sample, without its right answers, through each screen with the recommended model.
import {
  labelRightly,
  REAL_MODELS,
  scratch,
  setUp,
  TOPICS,
  writeMessages,
} from '../../tests/window/corpus.mjs';

let clearUp;
const { home, open } = scratch({ after: (step) => (clearUp = step) });
try {
  const window = await open({ files: [writeMessages(home)], env: REAL_MODELS });
  await window.shows('600 rows');
  await window.screenshot('docs/images/import.png');
  await setUp(window, TOPICS, 'Recommended');
  await window.screenshot('docs/images/setup.png');
  await window.click('Start');
  await window.has('[data-model="ready"]', 600);
  await window.settled();
  await labelRightly(window, 73);
  await window.screenshot('docs/images/label.png');
  await window.click('Export');
  await window.shows('labelled by the machine');
  await window.screenshot('docs/images/export.png');
} finally {
  await clearUp();
}
