// What went wrong with a request, and which failure the window is showing.
import type { Message, Problem } from './types';

export class Failure extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  const text = error instanceof Error ? error.message : String(error);
  return { code: 'other', message: { id: 'verbatim', args: { text } } };
}

class Failures {
  /** The last, until it is dismissed or something that the person asked for succeeds. */
  shown = $state.raw<Message | null>(null);
  /** What the app reported unasked, such as a failed save. Only the person dismisses it. */
  reported = $state.raw<Message | null>(null);

  show({ code, message }: Problem): void {
    this.shown = code === 'cancelled' ? null : message;
  }
}

export const failures = new Failures();
