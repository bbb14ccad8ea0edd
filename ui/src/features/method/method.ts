// Working with a choice of model and strategy.
import type { Choices, Method, TrainingChoice } from '../../api';
import { duration, t } from '../../i18n';

export function fromRecipe(choices: Choices, id: string): Method {
  const recipe = choices.recipes.find((recipe) => recipe.id === id);
  if (!recipe) throw new RangeError(id);
  return { ...recipe.method };
}

/** The strategy is a separate choice. */
export function sameModel(one: Method, other: Method): boolean {
  const parts = ['representation', 'pooling', 'classifier', 'tuning'] as const;
  return parts.every((part) => one[part] === other[part]);
}

export function followsRecipe(choices: Choices, method: Method): boolean {
  const recipe = choices.recipes.find(({ id }) => id === method.recipe);
  return !!recipe && sameModel({ ...method, tuning: 'off' }, recipe.method);
}

/** Whether a task with these choices has the method's classifier and strategy. */
export function isOffered(choices: Choices, { classifier, strategy }: Method): boolean {
  const hasStrategy = choices.fixedLearner || choices.strategies.some(({ id }) => id === strategy);
  return hasStrategy && choices.classifiers.some(({ id }) => id === classifier);
}

/** The megabytes that these representations still have to fetch, each model counted once. */
export function downloadSize(choices: Choices, ...representations: string[]): number | null {
  const wanted = choices.representations.filter(({ id }) => representations.includes(id));
  const sizes = [...new Map(wanted.flatMap(({ cost }) => cost?.downloads ?? [])).values()];
  return sizes.length > 0 ? sizes.reduce((sum, size) => sum + size) : null;
}

export function costOf(choices: Choices, representation: string): string {
  const choice = choices.representations.find(({ id }) => id === representation);
  if (!choice) return '';
  if (!choice.cost) return t('picker-no-download');
  const [megabytes, seconds] = [downloadSize(choices, representation), choice.cost.seconds];
  const fetch = megabytes === null ? t('picker-downloaded') : t('picker-download', { megabytes });
  return seconds === null ? fetch : `${fetch} ${t('picker-reads-in', { time: duration(seconds) })}`;
}

/** The network's usual model, if the classifier is one. */
export function networkOf(choices: Choices, classifier: string): string | undefined {
  return choices.classifiers.find(({ id }) => id === classifier)?.network ?? undefined;
}

/** What a tuning or a network would cost with this representation, if the two go together. */
export function trainingOf(
  choices: Choices,
  representation: string,
  id: string,
): TrainingChoice | undefined {
  const listed = choices.representations.find((one) => one.id === representation);
  // A model of the person's own is judged when it is used.
  return listed
    ? listed.trainings.find((one) => one.id === id)
    : { id, seconds: null, megabytes: null, gainsLittle: false };
}

/** Whether the method's network, if it has one, can be trained on its representation. */
export function canLearn(choices: Choices, method: Method): boolean {
  const id = networkOf(choices, method.classifier) ? method.classifier : method.tuning;
  return id === 'off' || !!trainingOf(choices, method.representation, id);
}

/** The same method, with no network to train. */
export function untrained(choices: Choices, method: Method): Method {
  const classifier = networkOf(choices, method.classifier)
    ? choices.plainClassifier
    : method.classifier;
  return { ...method, classifier, tuning: 'off' };
}

export function trainingCost({ megabytes, seconds }: TrainingChoice): string {
  const room = megabytes ? t('picker-disk', { megabytes: Number(megabytes.toPrecision(2)) }) : '';
  if (!seconds) return room;
  const [early, late] = [duration(seconds[0]), duration(seconds[1])];
  const time =
    early === late
      ? t('picker-training-time', { time: early })
      : t('picker-training-times', { early, late });
  return `${time} ${room}`;
}
