// Working with a choice of model and strategy.
import type { Choices, Method } from './api';
import { duration } from './words';

/** The rest are under Advanced. */
export const USUAL_STRATEGIES = 2;

export function fromRecipe(choices: Choices, id: string): Method {
  const recipe = choices.recipes.find((recipe) => recipe.id === id);
  if (!recipe) throw new Error(`No recipe ${id}`);
  const { representation, classifier, strategy } = recipe;
  return { recipe: id, representation, pooling: 'mean', classifier, strategy };
}

/** The strategy is a separate choice. */
export function sameModel(one: Method, other: Method): boolean {
  const parts = ['representation', 'pooling', 'classifier'] as const;
  return parts.every((part) => one[part] === other[part]);
}

export function followsRecipe(choices: Choices, method: Method): boolean {
  return sameModel(method, fromRecipe(choices, method.recipe));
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
  if (!choice.cost) return 'No download. Ready at once.';
  const [megabytes, seconds] = [downloadSize(choices, representation), choice.cost.seconds];
  const fetch = megabytes === null ? 'Already downloaded.' : `${megabytes} MB download.`;
  // The forecast is for the processor.
  return seconds === null || choices.gpu
    ? fetch
    : `${fetch} Reads your texts in ${duration(seconds)}.`;
}
