// The passing word on what has just been done.

const NOTICE_MS = 12_000;

class Notices {
  shown = $state.raw<{ message: string; undoable: boolean } | null>(null);

  say(message: string, undoable = false): void {
    const notice = (this.shown = { message, undoable });
    setTimeout(() => this.shown === notice && (this.shown = null), NOTICE_MS);
  }
}

export const notices = new Notices();
