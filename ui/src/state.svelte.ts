// Which screen is showing, and the steps between screens.
import { ask, Failure } from './api';
import type { AppEvent, Plan, Preview, ProjectView, ReplyOf, Request, Roles } from './api';

/** A file and how the person wants it read. */
export interface Source {
  paths: string[];
  encoding: string | null;
  header: boolean | null;
}

export interface Importing {
  /** `null` for the sample. */
  source: Source | null;
  /** `null` while the file's encoding is unknown. */
  preview: Preview | null;
  roles: Roles;
  /** Typed on Set-up, and kept in case the person steps back. */
  classes: string[];
}

export type Screen =
  | { name: 'welcome' }
  | { name: 'import'; importing: Importing }
  | { name: 'setup'; importing: Importing; plan: Plan }
  | { name: 'label' }
  | { name: 'quality' }
  | { name: 'export' };

class AppState {
  screen = $state.raw<Screen>({ name: 'welcome' });
  welcome = $state.raw<ReplyOf<'welcome'> | null>(null);
  project = $state.raw<ProjectView | null>(null);
  /** The last failure, until it is dismissed or something succeeds. */
  problem = $state<string | null>(null);
  /** Of the import or export under way, from 0 to 1. */
  progress = $state(0);
  opening = $state(false);

  /** Runs a step, and shows its failure unless the person cancelled it. */
  async attempt(step: () => Promise<unknown>): Promise<boolean> {
    try {
      await step();
      this.problem = null;
      return true;
    } catch (error) {
      const failure = Failure.from(error);
      this.problem = failure.code === 'cancelled' ? null : failure.message;
      return false;
    }
  }

  hear(event: AppEvent): void {
    if (event.type === 'progress') this.progress = event.share;
    else this.refresh(event);
  }

  /** Sends a request that answers with the open project. */
  change(request: Request): Promise<boolean> {
    return this.attempt(async () => this.refresh(await ask(request, 'project')));
  }

  goHome(): Promise<boolean> {
    return this.attempt(async () => {
      this.welcome = await ask({ type: 'welcome' }, 'welcome');
      this.screen = { name: 'welcome' };
      this.project = null;
    });
  }

  async open(paths: string[], reading: Partial<Source> = {}): Promise<void> {
    const source = { encoding: null, header: null, ...reading, paths };
    this.opening = true;
    await this.attempt(async () => {
      try {
        const reply = await ask({ type: 'open', ...source }, 'preview', 'project');
        if (reply.type === 'project') this.enter(reply);
        else this.review(source, reply);
      } catch (error) {
        if (Failure.from(error).code !== 'encoding') throw error;
        this.review(source, null);
      }
    });
    this.opening = false;
  }

  openSample(): Promise<boolean> {
    return this.attempt(async () => this.review(null, await ask({ type: 'sample' }, 'preview')));
  }

  enter(project: ProjectView): void {
    this.project = project;
    this.screen = { name: 'label' };
    // An event may have come before this reply did, when there was no project to apply it to.
    void this.change({ type: 'view' });
  }

  private review(source: Source | null, preview: Preview | null): void {
    const roles = { text: preview?.text ?? [], labels: null, truth: preview?.truth ?? null };
    this.screen = { name: 'import', importing: { source, preview, roles, classes: [] } };
    this.project = null;
  }

  private refresh(view: ProjectView): void {
    if (view.path === this.project?.path && view.version > this.project.version) {
      this.project = view;
    }
  }
}

export const app = new AppState();
