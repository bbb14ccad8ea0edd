// The pipe to the app: requests with their replies, and the events that it sends unasked.
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';

import { Failure } from './failure.svelte';
import type { AppEvent, Premises, Problem, Replies, Request } from './types';

export type ReplyTo<R extends Request> = Replies[R['type']];

/** The requests that are answered with a `T`. */
export type RequestFor<T> = Extract<
  Request,
  { type: { [K in keyof Replies]: Replies[K] extends T ? K : never }[keyof Replies] }
>;

/** Rejects with a `Failure`. Call it within `attempt`, which shows that, or use `query`. */
export async function ask<R extends Request>(asked: R, premises?: Premises): Promise<ReplyTo<R>> {
  const request = { ...asked, ...premises };
  const result = await invoke<{ Ok: ReplyTo<R> } | { Err: Problem }>('request', { request });
  if ('Err' in result) throw new Failure(result.Err);
  return result.Ok;
}

export async function onEvent(handle: (event: AppEvent) => void): Promise<void> {
  await listen<AppEvent>('app', (event) => handle(event.payload));
}
