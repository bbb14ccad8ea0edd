// The open project as the app last described it, and the requests that change it.
import { ask, attempt } from '../api';
import type { ClassId, ProjectView, RequestFor } from '../api';
import { notices } from './notices.svelte';

class OpenProject {
  view = $state.raw<ProjectView | null>(null);
  /** The last step of the log, while it is on its way to the disk. */
  saving: Promise<unknown> | null = null;
  /** Rises with every step that is logged, Undo and Redo included. */
  steps = $state(0);

  /** Replies and events can cross, so only a newer view of this very project is taken. */
  refresh(view: ProjectView): void {
    if (view.path === this.view?.path && view.version > this.view.version) this.view = view;
  }

  /** A class that was chosen earlier, unless it has since been merged away or deleted. */
  surviving(chosen: ClassId | null): ClassId | null {
    return this.view?.classes.find(({ id }) => id === chosen)?.id ?? null;
  }

  change(request: RequestFor<ProjectView>): Promise<boolean> {
    return attempt(async () => this.refresh(await ask(request)));
  }

  /**
   * The same, for a request that adds a step to the log. One that comes before the last is answered
   * was meant for a screen that is about to change, and is refused.
   */
  log(request: RequestFor<ProjectView>): Promise<boolean> {
    if (this.saving) return Promise.resolve(false);
    const done = attempt(async () => {
      this.refresh(await ask(request));
      this.steps++;
    }).finally(() => (this.saving = null));
    [this.saving, notices.shown] = [done, null];
    return done;
  }
}

export const openProject = new OpenProject();
