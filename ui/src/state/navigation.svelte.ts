// Which screen and which dialog are showing.
import { failures } from '../api';
import type {
  ClassId,
  Message,
  Method,
  Plan,
  Preview,
  ProjectScreen,
  Query,
  Roles,
  Task,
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
}

/** What was chosen on Set-up, kept in case the person steps back. `null` follows the suggestion. */
export interface Draft {
  task: Task['type'];
  classes: string[];
  sought: string | null;
  keywords: string;
  also: string[];
  method: Method | null;
  path: string | null;
}

export interface Importing {
  /** `null` for the sample. */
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
  quality: t('shell-tab-quality'),
  coders: t('shell-tab-coders'),
  compare: t('shell-tab-compare'),
  export: t('shell-tab-export'),
};

type Dialog =
  | 'aids'
  | 'classes'
  | 'keywords'
  | 'log'
  | 'method'
  | 'settings'
  | 'share'
  | 'shortcuts'
  | { findMore: ClassId }
  /** A colleague's file that does not say whose it is. */
  | { unnamed: string };

export const EVERY_ROW: Query = {
  words: '',
  class: null,
  kind: 'any',
  confidence: null,
  order: 'file',
  like: null,
};

class Navigation {
  screen = $state.raw<Place>({ name: 'welcome' });
  dialog = $state.raw<Dialog | null>(null);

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
