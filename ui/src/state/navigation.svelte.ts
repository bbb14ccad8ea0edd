// Which screen and which dialog are showing.
import { failures } from '../api';
import type { Plan, Preview, Query, Roles } from '../api';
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
  fault: string | null;
  roles: Roles;
  /** Typed on Set-up, and kept in case the person steps back. */
  classes: string[];
}

type Place =
  | { name: 'welcome' }
  | { name: 'import'; importing: Importing }
  | { name: 'setup'; importing: Importing; plan: Plan }
  | { name: Tab };

export const TABS = {
  label: t('shell-tab-label'),
  documents: t('shell-tab-documents'),
  quality: t('shell-tab-quality'),
  coders: t('shell-tab-coders'),
  compare: t('shell-tab-compare'),
  export: t('shell-tab-export'),
};
export type Tab = keyof typeof TABS;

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

class Navigation {
  screen = $state.raw<Place>({ name: 'welcome' });
  dialog = $state.raw<Dialog | null>(null);

  #chosen = $state.raw({ query: EVERY_ROW, classes: 0 });
  #classes = $derived(openProject.view?.classes.length ?? 0);
  // A class is known by its place, which means another once one has gone.
  #query = $derived.by(() => {
    const { query, classes } = this.#chosen;
    return classes === this.#classes ? query : { ...query, class: null };
  });

  /** Whether one of a project's own screens is showing. */
  isWorking = $derived(openProject.view !== null && !('importing' in this.screen));

  /** A blind sample has none that shows what the machine thinks, and a search has one method. */
  tabs = $derived(
    (Object.keys(TABS) as Tab[])
      .slice(0, openProject.view?.blind ? 2 : undefined)
      .filter((name) => name !== 'compare' || openProject.view?.find === null),
  );

  /** The Documents screen's, kept while the person is on another. */
  get query(): Query {
    return this.#query;
  }

  set query(query: Query) {
    this.#chosen = { query, classes: this.#classes };
  }

  go(name: Tab): void {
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
