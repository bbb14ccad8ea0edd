// Which screen is showing, and the steps between screens.
import { ask, Failure } from './api';
import type {
  AppEvent,
  Plan,
  Preview,
  ProjectView,
  Query,
  Recent,
  ReplyOf,
  Request,
  Roles,
} from './api';
import { appearance } from './preferences.svelte';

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
  | { name: Tab };

export const TABS = {
  label: 'Label',
  documents: 'Documents',
  quality: 'Quality',
  coders: 'Coders',
  compare: 'Compare',
  export: 'Export',
};
export type Tab = keyof typeof TABS;

/** What a file that is not a project has been opened for. */
export type Purpose = 'new' | 'addRows' | 'addLabels' | 'apply';

/** The last is a colleague's file that does not say whose it is. */
type Dialog =
  'aids' | 'classes' | 'method' | 'settings' | 'share' | 'shortcuts' | { unnamed: string };

export const EVERY_ROW: Query = {
  words: '',
  class: null,
  kind: 'any',
  confidence: null,
  order: 'file',
  like: null,
};
const NOTICE_MS = 12_000;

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

  dialog = $state.raw<Dialog | null>(null);
  notice = $state.raw<{ message: string; undoable: boolean } | null>(null);
  recent = $state.raw<Recent[]>([]);
  purpose = $state<Purpose>('new');
  /** The Documents screen's, kept while the person is on another. */
  query = $state.raw(EVERY_ROW);
  /** The last step of the log, while it is on its way to the disk. */
  saving: Promise<unknown> | null = null;

  /** Whether one of a project's own screens is showing. */
  isWorking = $derived(this.project !== null && !('importing' in this.screen));

  /** A blind sample has none that shows what the machine thinks, and a search has one method. */
  tabs = $derived(
    (Object.keys(TABS) as Tab[])
      .slice(0, this.project?.blind ? 2 : undefined)
      .filter((name) => name !== 'compare' || this.project?.find === null),
  );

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

  /** The same for work that the person did not ask for, whose success dismisses nothing. */
  async quietly(step: () => Promise<unknown>): Promise<void> {
    const screen = this.screen;
    await step().catch(
      (error) => screen === this.screen && this.attempt(() => Promise.reject(error)),
    );
  }

  say(message: string, undoable = false): void {
    const notice = (this.notice = { message, undoable });
    setTimeout(() => this.notice === notice && (this.notice = null), NOTICE_MS);
  }

  closeDialog(): void {
    [this.dialog, this.problem] = [null, null];
  }

  browse(query: Partial<Query>): void {
    this.query = { ...EVERY_ROW, ...query };
    if (this.screen.name !== 'documents') this.screen = { name: 'documents' };
  }

  find(): void {
    this.browse(this.screen.name === 'documents' ? this.query : {});
    document.querySelector<HTMLInputElement>('[name="words"]')?.focus();
  }

  hear(event: AppEvent): void {
    if (event.type === 'progress') this.progress = event.share;
    else this.refresh(event);
  }

  /** Sends a request that answers with the open project. */
  change(request: Request): Promise<boolean> {
    return this.attempt(async () => this.refresh(await ask(request, 'project')));
  }

  /** The same, for a request that adds a step to the log. */
  log(request: Request): Promise<boolean> {
    const done = this.change(request).finally(() => (this.saving = null));
    [this.saving, this.notice] = [done, null];
    return done;
  }

  async step(type: 'undo' | 'redo'): Promise<void> {
    while (this.saving) await this.saving;
    const step = this.isWorking && (type === 'undo' ? this.project?.last : this.project?.undone);
    // Label shows it for itself.
    if (step && (await this.log({ type })) && this.screen.name !== 'label' && !this.dialog) {
      this.say(`${type === 'undo' ? 'Undid' : 'Redid'}: ${step.what}`);
    }
  }

  async merge(path: string, colleague: string | null): Promise<void> {
    await this.attempt(async () => {
      try {
        this.say((await ask({ type: 'merge', path, colleague }, 'said')).message);
        [this.dialog, this.screen] = [null, { name: 'coders' }];
      } catch (error) {
        if (Failure.from(error).code !== 'needsName') throw error;
        this.dialog = { unnamed: path };
      }
    });
  }

  goHome(): Promise<boolean> {
    return this.attempt(async () => {
      this.welcome = await ask({ type: 'welcome' }, 'welcome');
      appearance.adopt(this.welcome.preferences);
      await this.recall();
      this.screen = { name: 'welcome' };
      this.project = null;
    });
  }

  async open(
    paths: string[],
    reading: Partial<Source> = {},
    purpose: Purpose = 'new',
  ): Promise<void> {
    const source = {
      encoding: null,
      headerRow: null,
      separator: null,
      sheet: null,
      ...reading,
      paths,
    };
    [this.opening, this.damaged, this.dialog] = [true, null, null];
    this.purpose = this.project ? purpose : 'new';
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
    [this.screen, this.query] = [{ name: 'label' }, EVERY_ROW];
    void this.recall();
    // An event may have come before this reply did, when there was no project to apply it to.
    void this.change({ type: 'view' });
  }

  private async recall(): Promise<void> {
    this.recent = (await ask({ type: 'recent' }, 'recent')).projects;
  }

  private review(
    source: Source | null,
    preview: Preview | null,
    fault: string | null = null,
  ): void {
    const {
      columns = [],
      textColumns = [],
      several = false,
    } = (this.purpose !== 'new' && this.project) || {};
    const own = textColumns.flatMap(
      (at) => preview?.columns.find((name) => name === columns[at]) ?? [],
    );
    const roles = {
      text: own.length > 0 && own.length === textColumns.length ? own : (preview?.text ?? []),
      several,
      labels: null,
      truth: preview?.truth ?? null,
      noAnswer: [],
    };
    this.screen = { name: 'import', importing: { source, preview, fault, roles, classes: [] } };
  }

  private refresh(view: ProjectView): void {
    if (view.path === this.project?.path && view.version > this.project.version) {
      // A class is known by its place, which means another once one has gone.
      if (view.classes.length !== this.project.classes.length)
        this.query = { ...this.query, class: null };
      this.project = view;
    }
  }
}

export const app = new AppState();
