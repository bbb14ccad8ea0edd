// Which screen and which dialog are showing.
import { failures } from '../api';
import type {
  Among,
  By,
  ClassEntry,
  ClassId,
  Intake,
  Message,
  Method,
  Plan,
  Preview,
  ProjectScreen,
  Query,
  Roles,
  Task,
  WhichRecords,
} from '../api';
import { t } from '../i18n';
import { openProject } from './project.svelte';

/** A file and how the person wants it read. */
export interface Source {
  paths: string[];
  encoding: string | null;
  headerRow: number | null;
  separator: string | null;
  sheet: string | null;
  /** `null` follows the open project, if the file is meant for that. */
  intake: Intake | null;
}

/** What was chosen on Set-up, kept in case the person steps back. `null` follows the suggestion. */
export interface Draft {
  task: Task['type'];
  classes: ClassEntry[];
  /** A project that they came from, and whether to learn from its labelled texts. */
  lender: { path: string; examples: number; isUsed: boolean } | null;
  sought: string | null;
  keywords: string;
  criteria: string;
  also: string[];
  method: Method | null;
  path: string | null;
}

export interface Importing {
  /** `null` for the sample, and for the open project's own rows. */
  source: Source | null;
  /** `null` while the file cannot be read as it is. */
  preview: Preview | null;
  /** Why it cannot, unless the cause is its encoding. */
  fault: Message | null;
  roles: Roles;
  draft: Draft;
}

type Place =
  | { name: 'welcome' }
  | { name: 'import'; importing: Importing }
  | { name: 'setup'; importing: Importing; plan: Plan }
  | { name: ProjectScreen };

export const TABS: Record<ProjectScreen, string> = {
  label: t('shell-tab-label'),
  documents: t('shell-tab-documents'),
  results: t('shell-tab-results'),
  quality: t('shell-tab-quality'),
  export: t('shell-tab-export'),
  coders: t('shell-tab-coders'),
  compare: t('shell-tab-compare'),
};

type Dialog =
  | 'aids'
  | 'classes'
  | 'handIn'
  | 'keywords'
  | 'log'
  | 'method'
  | 'question'
  | 'settings'
  | 'share'
  | 'shortcuts'
  /** Set-up shows this one. */
  | 'suggest'
  | { duplicates: WhichRecords }
  | { findMore: ClassId }
  | { missing: Among }
  /** A colleague's file that does not say whose it is. */
  | { unnamed: string };

export const EVERY_ROW: Query = {
  words: '',
  class: null,
  heading: null,
  within: null,
  kind: 'any',
  confidence: null,
  order: 'file',
  like: null,
};

class Navigation {
  screen = $state.raw<Place>({ name: 'welcome' });
  dialog = $state.raw<Dialog | null>(null);
  /** What the Results screen is broken down by, kept while the person is on another. */
  by = $state.raw<By | null>(null);

  #chosen = $state.raw(EVERY_ROW);
  #classIsGone = $derived(openProject.surviving(this.#chosen.class) !== this.#chosen.class);
  #query = $derived(this.#classIsGone ? { ...this.#chosen, class: null } : this.#chosen);

  /** Whether one of a project's own screens is showing. */
  isWorking = $derived(openProject.view !== null && !('importing' in this.screen));

  /** The Documents screen's, kept while the person is on another. Its class may since have gone. */
  get query(): Query {
    return this.#query;
  }

  set query(query: Query) {
    this.#chosen = query;
  }

  go(name: ProjectScreen): void {
    this.screen = { name };
  }

  closeDialog(): void {
    [this.dialog, failures.shown] = [null, null];
  }

  browse(query: Partial<Query>): void {
    this.query = { ...EVERY_ROW, ...query };
    this.go('documents');
  }

  showHistory(): void {
    this.browse({ kind: 'human', order: 'latest' });
  }
}

export const navigation = new Navigation();
