// Work that the person asked for: whether it is under way, and what becomes of its failure.
import { failures, problemOf } from './failure.svelte';
import type { Problem, ProblemCode } from './types';

/** What to do about the failures that a screen has an answer to. Those are not shown. */
type Remedies = Partial<Record<ProblemCode, (problem: Problem) => unknown>>;

/** Runs a step, and says whether it succeeded. It never rejects. */
export async function attempt(step: () => unknown, remedies: Remedies = {}): Promise<boolean> {
  try {
    await step();
    failures.shown = null;
    return true;
  } catch (error) {
    const problem = problemOf(error);
    const remedy = remedies[problem.code];
    if (remedy) await attempt(() => remedy(problem));
    else failures.show(problem);
    return false;
  }
}

/** An `attempt` that a screen shows to be under way. */
export class Action {
  #busy = $state(false);

  get busy(): boolean {
    return this.#busy;
  }

  /** While one run is under way, its remedy included, another does nothing and gives false. */
  async run(step: () => unknown, remedies?: Remedies): Promise<boolean> {
    if (this.#busy) return false;
    this.#busy = true;
    const succeeded = await attempt(step, remedies);
    this.#busy = false;
    return succeeded;
  }
}

/** Of the import or export under way, from 0 to 1. */
export const progress = $state({ share: 0 });
