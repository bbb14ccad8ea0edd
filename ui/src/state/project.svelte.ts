// The open project as the app last described it, and the requests that change it.
import { ask, attempt } from '../api';
import type { ProjectView, RequestFor } from '../api';
import { notices } from './notices.svelte';

class OpenProject {
  view = $state.raw<ProjectView | null>(null);
  /** The last step of the log, while it is on its way to the disk. */
  saving: Promise<unknown> | null = null;

  /** Replies and events can cross, so only a newer view of this very project is taken. */
  refresh(view: ProjectView): void {
    if (view.path === this.view?.path && view.version > this.view.version) this.view = view;
  }

  change(request: RequestFor<ProjectView>): Promise<boolean> {
    return attempt(async () => this.refresh(await ask(request)));
  }

  /** The same, for a request that adds a step to the log. */
  log(request: RequestFor<ProjectView>): Promise<boolean> {
    const done = this.change(request).finally(() => (this.saving = null));
    [this.saving, notices.shown] = [done, null];
    return done;
  }
}

export const openProject = new OpenProject();
