// Which screen and which dialog are showing.
import { failures } from '../api';
import type { Message, Plan, Preview, ProjectScreen, Query, Roles } from '../api';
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

export interface Importing {
  /** `null` for the sample. */
  source: Source | null;
  /** `null` while the file cannot be read as it is. */
  preview: Preview | null;
  /** Why it cannot, unless the cause is its encoding. */
  fault: Message | null;
  roles: Roles;
  /** Whether a document may have several classes, which a cell then lists. */
  multiLabel: boolean;
  /** Typed on Set-up, and kept in case the person steps back. */
  classes: string[];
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

/** The last is a colleague's file that does not say whose it is. */
type Dialog =
  'aids' | 'classes' | 'log' | 'method' | 'settings' | 'share' | 'shortcuts' | { unnamed: string };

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
  #classIsGone = $derived.by(() => {
    const wanted = this.#chosen.class;
    return wanted !== null && !openProject.view?.classes.some(({ id }) => id === wanted);
  });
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
