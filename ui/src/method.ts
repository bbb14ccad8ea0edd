// Working with a choice of model and strategy.
import type { Choices, Method } from './api';
import { duration } from './words';

export function fromRecipe(choices: Choices, id: string): Method {
  const recipe = choices.recipes.find((recipe) => recipe.id === id);
  if (!recipe) throw new Error(`No recipe ${id}`);
  const { representation, classifier, strategy } = recipe;
  return { recipe: id, representation, pooling: 'mean', classifier, strategy };
}

/** Whether the model is its recipe's own. The strategy is a separate choice. */
export function followsRecipe(choices: Choices, method: Method): boolean {
  const preset = fromRecipe(choices, method.recipe);
  const parts = ['representation', 'pooling', 'classifier'] as const;
  return parts.every((part) => method[part] === preset[part]);
}

/** The megabytes that this representation still has to fetch. */
export function downloadSize(choices: Choices, representation: string): number | null {
  return choices.representations.find(({ id }) => id === representation)?.cost?.megabytes ?? null;
}

export function costOf(choices: Choices, representation: string): string {
  const choice = choices.representations.find(({ id }) => id === representation);
  if (!choice) return '';
  if (!choice.cost) return 'No download. Ready at once.';
  const { megabytes, seconds } = choice.cost;
  const fetch = megabytes === null ? 'Already downloaded.' : `${megabytes} MB download.`;
  // The forecast is for the processor.
  return seconds === null || choices.gpu
    ? fetch
    : `${fetch} Reads your texts in ${duration(seconds)}.`;
}
