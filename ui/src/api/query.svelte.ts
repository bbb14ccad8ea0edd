// What a component shows of the app's data, asked for again whenever it may have changed.
import { untrack } from 'svelte';

import { failures, problemOf } from './failure.svelte';
import { ask } from './requests';
import type { ReplyTo } from './requests';
import type { Request } from './types';

interface Options<Reply> {
  /** What else the reply depends on. It is compared as JSON, so a copy counts as no change. */
  watch?: () => unknown;
  /**
   * For what changes faster than the app answers. One request is sent at a time, and its reply is
   * shown while the newest is fetched. Otherwise a reply that has been overtaken is dropped.
   */
  paced?: boolean;
  /** The screen can do without it, so a failure only empties the reply. */
  optional?: boolean;
  /** The milliseconds after which to ask again, if at all. */
  poll?: (reply: Reply) => number | null;
  onreply?: (reply: Reply) => void;
  onfailure?: () => void;
}

class LiveQuery<R extends Request> {
  /** The last, which stays while the next is loading. */
  reply = $state.raw<ReplyTo<R> | null>(null);
  /** The request that it answers. */
  answered = $state.raw<R | null>(null);
  loading = $state(false);

  #options: Options<ReplyTo<R>>;
  #reloads = $state(0);
  /** Boxed, since the same request may be wanted twice. `null` once the component has gone. */
  #wanted: { request: R } | null = null;
  #unanswered = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(request: () => R | null, options: Options<ReplyTo<R>>) {
    this.#options = options;
    const watched = $derived(JSON.stringify(options.watch?.()));
    $effect(() => {
      void [watched, this.#reloads];
      const wanted = request();
      this.#wanted = wanted && { request: wanted };
      this.loading = wanted !== null;
      if (!options.paced || this.#unanswered === 0) untrack(() => void this.#send());
      return () => {
        this.#wanted = null;
        clearTimeout(this.#timer);
      };
    });
  }

  reload(): void {
    this.#reloads++;
  }

  async #send(): Promise<void> {
    const [sent, { paced, optional, poll, onreply, onfailure }] = [this.#wanted, this.#options];
    if (!sent) return;
    this.#unanswered++;
    try {
      const reply = await ask(sent.request);
      if (sent === this.#wanted || (paced && this.#wanted)) {
        [this.reply, this.answered] = [reply, sent.request];
        onreply?.(reply);
      }
      const delay = sent === this.#wanted && poll?.(reply);
      if (delay) this.#timer = setTimeout(() => this.reload(), delay);
    } catch (error) {
      if (sent === this.#wanted) {
        if (optional) this.reply = null;
        else failures.show(problemOf(error));
        onfailure?.();
      }
    }
    this.#unanswered--;
    if (sent === this.#wanted) this.loading = false;
    else if (paced) void this.#send();
  }
}

/**
 * Sends a request, and again whenever state that `request` reads changes; `null` sends nothing. Call
 * it while a component is being made. The person did not ask for it, so success dismisses no failure.
 */
export function query<R extends Request>(
  request: () => R | null,
  options: Options<ReplyTo<R>> = {},
): LiveQuery<R> {
  return new LiveQuery(request, options);
}
