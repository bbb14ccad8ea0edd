// A stand-in for the app, whose replies a test gives when it likes.
import { mockIPC } from '@tauri-apps/api/mocks';
import { flushSync } from 'svelte';

import type { Message, ProblemCode, Request } from '../src/api';

interface Asked {
  request: Request;
  reply: (reply: object) => Promise<void>;
  fail: (code: ProblemCode, text: string) => Promise<void>;
}

export const verbatim = (text: string): Message => ({ id: 'verbatim', args: { text } });

/** Gives the requests as they are made. */
export function fakeApp(): (place: number) => Asked | undefined {
  const asked: Asked[] = [];
  mockIPC(
    (_, payload) =>
      new Promise((resolve) => {
        const answer = async (result: object): Promise<void> => {
          resolve(result);
          await new Promise((later) => setTimeout(later));
          flushSync();
        };
        asked.push({
          request: (payload as { request: Request }).request,
          reply: (reply) => answer({ Ok: reply }),
          fail: (code, text) => answer({ Err: { code, message: verbatim(text) } }),
        });
      }),
  );
  return (place) => {
    flushSync();
    return asked[place];
  };
}
