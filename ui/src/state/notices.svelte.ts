// The passing word on what has just been done, and the offer of a backup.
import type { Message } from '../api';

const NOTICE_MS = 12_000;

class Notices {
  shown = $state.raw<{ message: string; undoable: boolean } | null>(null);

  /** A project that is damaged or gone, and has a backup. */
  lost = $state.raw<{ path: string; cause: Message; labels: number } | null>(null);

  offerBackup(path: string, { args }: Message): void {
    this.lost = { path, cause: args.cause as Message, labels: args.labels as number };
  }

  say(message: string, undoable = false): void {
    const notice = (this.shown = { message, undoable });
    setTimeout(() => this.shown === notice && (this.shown = null), NOTICE_MS);
  }
}

export const notices = new Notices();
