// A model that learns from the labels, in the real window.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { labelRightly, REAL_MODELS, SAMPLE, scratch, TOPICS, writeCsv } from './corpus.mjs';

test('one tick lets the model learn, while labelling goes on', async (t) => {
  const { home, open } = scratch(t);
  const rows = SAMPLE.slice(0, 200).map(({ message, topic }) => [message, topic]);
  const file = writeCsv(join(home, 'some.csv'), [['message', 'topic'], ...rows]);
  const window = await open({ files: [file], env: REAL_MODELS });
  await window.click('Continue');
  await window.shows('What are your classes?');
  await window.paste(TOPICS.join('\n'));
  await window.shows('Helps this model only with many classes');
  await window.click('Let the model learn');
  assert.match(await window.text(), /Here each takes .* Needs about \d+ MB of disk/);
  await window.audit();
  await window.click('Start');
  await window.has('[data-model="ready"]', 600);
  await window.shows('Its first training is in 100 labels');
  await labelRightly(window, 100);
  await window.has('[data-training="running"]');
  await window.click('Cancel');
  await window.shows('Training is due');
  await window.click('Begin');
  await labelRightly(window, 2);
  await window.has('[data-tuned="100"]', 600);
  await window.has('.plot[data-marks="1"]');
  await window.audit();
});
