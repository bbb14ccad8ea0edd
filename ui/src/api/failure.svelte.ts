// What went wrong with a request, and which failure the window is showing.
import type { Problem } from './types';

export class Failure extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  return { code: 'other', message: error instanceof Error ? error.message : String(error) };
}

class Failures {
  /** The last, until it is dismissed or something that the person asked for succeeds. */
  shown = $state.raw<Problem['message'] | null>(null);

  show({ code, message }: Problem): void {
    this.shown = code === 'cancelled' ? null : message;
  }
}

export const failures = new Failures();
