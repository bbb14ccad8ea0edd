// The shop's messages, the sample survey and two made-up files, through each screen.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  labelRightly,
  labelSurvey,
  REAL_MODELS,
  SAMPLE,
  scratch,
  setUp,
  start,
  SURVEY,
  THEMES,
  TOPICS,
  writeCsv,
  writeMessages,
  writeSurvey,
} from '../../tests/window/corpus.mjs';
import { KEYS } from '../../tests/window/driver.mjs';

const DEFINITIONS = [
  'Shipping, couriers, and late or lost parcels',
  'Charges, refunds, invoices and vouchers',
  'The goods themselves: quality, size and use',
  'Logging in, personal details and privacy',
];

const TURNS = [
  ['How do you usually get to work?', 'By bus, when it comes. I gave up the car two years ago.'],
  [
    'And how has that been?',
    'The first year was fine. Since the timetable changed I have been late about once a week, so now I catch the one before and sit in the canteen.',
  ],
  ['Has anything got better?', 'The drivers are friendlier than they were, I will say that.'],
];

/** Imaginary papers, of which each search finds two thirds. */
function writeSearch(name, missed) {
  const methods = ['Straw mulch', 'Drip irrigation', 'Copper tape', 'Shade netting', 'Compost'];
  const outcomes = ['water use', 'yield', 'slug damage', 'germination'];
  const crops = ['lettuce', 'runner beans', 'leeks', 'courgettes', 'strawberries', 'kale'];
  const papers = methods.flatMap((method) =>
    outcomes.flatMap((outcome) => crops.map((crop) => [method, outcome, crop])),
  );
  const rows = papers.map(([method, outcome, crop], at) => [
    `${method} and the ${outcome} of ${crop}: a field trial`,
    `Growers often ask whether ${method.toLowerCase()} repays its cost. We divided ${12 + at} plots of ${crop} at random into a treated and an untreated group, and recorded ${outcome} each week for two seasons. The groups differed by ${5 + (at % 20)}% on average, and by more in the drier summer.`,
    'Allotment Trials Group',
    2005 + (at % 20),
    'Kitchen Garden Research',
    1 + (at % 20),
    `${10 * at + 1}-${10 * at + 9}`,
    `10.5555/garden.${at}`,
  ]);
  const head = ['title', 'abstract', 'authors', 'year', 'journal', 'volume', 'pages', 'doi'];
  return writeCsv(join(home, name), [head, ...rows.filter((_, at) => at % 3 !== missed)]);
}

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

  window = await open({ files: [writeSurvey(home, 'Passengers', SURVEY)], env: REAL_MODELS });
  await start(window, THEMES, 'Recommended');
  await window.has('[data-model="ready"]', 600);
  await labelSurvey(window, 200);
  await window.click('Results');
  await window.select('[name="by"]', '0');
  await window.has('table[data-groups="4"]');
  await window.screenshot('docs/images/results.png');
  await window.kill();

  window = await open({
    files: [writeSearch('Mulch.csv', 0), writeSearch('Second search.csv', 1)],
  });
  await setUp(window, [], 'Word counts');
  await window.click('Criteria');
  await window.press('Trials of mulch on vegetables, with an untreated group.');
  await window.click('Start');
  await window.click('Start reading');
  for (let read = 0; read < 90; read++) {
    await window.row();
    if (read === 20) await window.screenshot('docs/images/screening.png');
    const text = await window.text('article');
    await window.decide(text.includes('mulch') ? (text.includes('berries') ? '2' : '1') : '3');
    await window.settled();
  }
  await window.click('Results');
  await window.click('Assess full texts');
  for (const key of '111211511131111511113111') {
    await window.row();
    await window.decide(key);
  }
  await window.click('Results');
  await window.screenshot('docs/images/prisma.png');
  await window.kill();

  const interview = join(home, 'Interview 1.txt');
  const turns = TURNS.map(([asked, said]) => `Interviewer: ${asked}\nParticipant: ${said}\n`);
  writeFileSync(interview, turns.join(''));
  window = await open({ files: [interview] });
  await window.select('[name="split"]', 'turn');
  await window.click('Interviewer 3×');
  await start(window, ['Reliability', 'Staff', 'Background']);
  while ((await window.row()) !== 4) await window.decide((await window.row()) === 2 ? '3' : '2');
  await window.screenshot('docs/images/passage.png');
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
