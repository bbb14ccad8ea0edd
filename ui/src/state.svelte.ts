// Which screen is showing, and the steps between screens.
import { ask, Failure } from './api';
import type { AppEvent, Plan, Preview, ProjectView, ReplyOf, Request, Roles } from './api';

/** A file and how the person wants it read. */
export interface Source {
  paths: string[];
  encoding: string | null;
  headerRow: number | null;
  separator: string | null;
  sheet: string | null;
}

export interface Importing {
  /** `null` for the sample. */
  source: Source | null;
  /** `null` while the file cannot be read as it is. */
  preview: Preview | null;
  /** Why it cannot, unless the cause is its encoding. */
  fault: string | null;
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
  /** A project that did not open, and has a backup. */
  damaged = $state<string | null>(null);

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
    const source = {
      encoding: null,
      headerRow: null,
      separator: null,
      sheet: null,
      ...reading,
      paths,
    };
    [this.opening, this.damaged] = [true, null];
    await this.attempt(async () => {
      try {
        const reply = await ask({ type: 'open', ...source }, 'preview', 'project');
        if (reply.type === 'project') this.enter(reply);
        else this.review(source, reply);
      } catch (error) {
        const { code, message } = Failure.from(error);
        if (code === 'recoverable') return void (this.damaged = paths[0] ?? null);
        if (code !== 'encoding' && code !== 'layout') throw error;
        this.review(source, null, code === 'layout' ? message : null);
      }
    });
    this.opening = false;
  }

  restore(path: string): Promise<boolean> {
    this.damaged = null;
    return this.attempt(async () => this.enter(await ask({ type: 'restore', path }, 'project')));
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

  private review(
    source: Source | null,
    preview: Preview | null,
    fault: string | null = null,
  ): void {
    const roles = {
      text: preview?.text ?? [],
      labels: null,
      truth: preview?.truth ?? null,
      noAnswer: [],
    };
    this.screen = { name: 'import', importing: { source, preview, fault, roles, classes: [] } };
    this.project = null;
  }

  private refresh(view: ProjectView): void {
    if (view.path === this.project?.path && view.version > this.project.version) {
      this.project = view;
    }
  }
}

export const app = new AppState();
