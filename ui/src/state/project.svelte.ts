// The open project as the app last described it, and the requests that change it.
import { ask, attempt, Failure, problemOf } from '../api';
import type { ClassId, ProjectView, ReplyTo, Request, RequestFor } from '../api';
import { t } from '../i18n';
import { confirm } from './confirm.svelte';
import { notices } from './notices.svelte';

function mayEndCheck(isUnderWay: boolean): Promise<boolean> {
  return confirm({
    title: t('shell-end-check-title'),
    message: isUnderWay ? t('shell-end-check-under-way') : t('shell-end-check-complete'),
    yes: t('shell-end-check'),
  });
}

class OpenProject {
  view = $state.raw<ProjectView | null>(null);
  /** The last step of the log, while it is on its way to the disk. */
  saving: Promise<unknown> | null = null;
  /** Rises with every step that is logged, Undo and Redo included. */
  steps = $state(0);

  /** Replies and events can cross, so only a newer view of this very question is taken. */
  refresh(view: ProjectView): void {
    const isSame = view.path === this.view?.path && view.question === this.view.question;
    if (isSame && view.version > (this.view?.version ?? 0)) this.view = view;
  }

  /** A class that was chosen earlier, unless it has since been merged away or deleted. */
  surviving(chosen: ClassId | null): ClassId | null {
    return this.view?.classes.find(({ id }) => id === chosen)?.id ?? null;
  }

  /**
   * As `ask`, for any request that changes the project. It names the view that is on the screen, asks
   * before it ends a final check, and offers a backup if the file has gone.
   */
  async send<R extends Request>(request: R): Promise<ReplyTo<R>> {
    const { commits, path, quality } = this.view ?? {};
    try {
      return await ask(request, { commits });
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code === 'recoverable' && path) notices.offerBackup(path, problem.message);
      else if (problem.code !== 'wouldEndCheck') throw error;
      else if (await mayEndCheck(quality?.type === 'checking')) {
        return ask(request, { commits, endsCheck: true });
      }
      throw new Failure({ ...problem, code: 'cancelled' });
    }
  }

  /** Takes in what other programs have done to the file. The next change reports any failure. */
  follow(): void {
    if (this.view)
      this.send({ type: 'view' }).then(
        (view) => this.refresh(view),
        () => undefined,
      );
  }

  change(request: RequestFor<ProjectView>): Promise<boolean> {
    return attempt(async () => this.refresh(await this.send(request)));
  }

  /**
   * The same, for a request that adds a step to the log. One that comes before the last is answered
   * was meant for a screen that is about to change, and is refused.
   */
  log(request: RequestFor<ProjectView>): Promise<boolean> {
    if (this.saving) return Promise.resolve(false);
    const done = attempt(async () => {
      this.refresh(await this.send(request));
      this.steps++;
    }).finally(() => (this.saving = null));
    [this.saving, notices.shown] = [done, null];
    return done;
  }
}

export const openProject = new OpenProject();
