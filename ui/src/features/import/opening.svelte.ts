// Opening files: a project is entered, and anything else goes to the Import screen.
import { Action, ask, attempt, pickFiles } from '../../api';
import type { Message, Preview } from '../../api';
import { t } from '../../i18n';
import { home } from '../../state/home.svelte';
import { navigation } from '../../state/navigation.svelte';
import type { Source } from '../../state/navigation.svelte';
import { openProject } from '../../state/project.svelte';

/** What a file that is not a project has been opened for. */
export type Purpose = 'new' | 'addRows' | 'addLabels' | 'apply';

const AS_DETECTED = { encoding: null, headerRow: null, separator: null, sheet: null };
const KNOWN = 'csv,tsv,txt,xlsx,xlsm,xlsb,xls,ods,json,jsonl,ndjson,ris,nbib,docx,pdf,tagalong';

class Opening {
  readonly action = new Action();
  purpose = $state<Purpose>('new');
  /** A project that did not open, and has a backup. */
  damaged = $state<string | null>(null);

  async choose(purpose: Purpose): Promise<void> {
    const paths = await pickFiles(t('import-open-title'), [
      { name: t('import-known-files'), extensions: `${KNOWN},${KNOWN.toUpperCase()}`.split(',') },
      { name: t('import-all-files'), extensions: ['*'] },
    ]);
    if (paths) await this.open(paths, {}, purpose);
  }

  open(paths: string[], options: Partial<Source> = {}, purpose: Purpose = 'new'): Promise<boolean> {
    const source = { ...AS_DETECTED, ...options, paths };
    [this.damaged, navigation.dialog] = [null, null];
    this.purpose = openProject.view ? purpose : 'new';
    const read = async (): Promise<void> => {
      const reply = await ask({ type: 'open', ...source, forProject: this.purpose !== 'new' });
      if (reply.type === 'project') home.enter(reply);
      else this.#review(source, reply);
    };
    return this.action.run(read, {
      recoverable: () => (this.damaged = paths[0] ?? null),
      encoding: () => this.#review(source, null),
      layout: ({ message }) => this.#review(source, null, message),
    });
  }

  openSample(): Promise<boolean> {
    return attempt(async () => this.#review(null, await ask({ type: 'sample' })));
  }

  restore(path: string): Promise<boolean> {
    this.damaged = null;
    return attempt(async () => home.enter(await ask({ type: 'restore', path })));
  }

  #review(source: Source | null, preview: Preview | null, fault: Message | null = null): void {
    const roles = {
      text: preview?.text ?? [],
      labels: null,
      truth: preview?.truth ?? null,
      noAnswer: [],
    };
    const importing = { source, preview, fault, roles, multiLabel: false, classes: [] };
    navigation.screen = { name: 'import', importing };
  }
}

export const opening = new Opening();
