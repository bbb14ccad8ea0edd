// Opening files: a project is entered, and anything else goes to the Import screen.
import { Action, ask, pickFiles } from '../../api';
import type { Message, Preview } from '../../api';
import { t } from '../../i18n';
import { home } from '../../state/home.svelte';
import { merge } from '../../state/merging';
import { navigation } from '../../state/navigation.svelte';
import type { Draft, Importing, Source } from '../../state/navigation.svelte';
import { notices } from '../../state/notices.svelte';
import { openProject } from '../../state/project.svelte';
import { keepTyping } from '../../state/typing';
import { rolesFor } from './roles';

/** What a file that is not a project has been opened for. For a question, it is the project's own rows. */
export type Purpose = 'new' | 'question' | 'addRows' | 'addLabels' | 'apply';

/** What the person has chosen so far for the file. */
type Choices = Pick<Importing, 'roles' | 'draft'>;

const AS_DETECTED = { encoding: null, headerRow: null, separator: null, sheet: null, intake: null };
const BLANK: Draft = {
  task: 'singleLabel',
  classes: [],
  lender: null,
  sought: null,
  keywords: '',
  criteria: '',
  also: [],
  method: null,
  path: null,
};
/** A file of references begins as a review. */
function blank(preview: Preview | null): Draft {
  return preview?.hasReferences && preview.kind === 'file' ? { ...BLANK, task: 'search' } : BLANK;
}

const KNOWN = [
  'csv,tsv,txt,md,xlsx,xlsm,xlsb,xls,ods,sav,zsav,parquet,json,jsonl,ndjson,js',
  'ris,nbib,bib,enw,ciw,xml',
  'docx,odt,rtf,pdf,html,htm,eml,mbox,vtt,srt,tagalong',
].join();

class Opening {
  readonly action = new Action();
  purpose = $state<Purpose>('new');
  /** Whether Set-up comes next. */
  isStarting = $derived(this.purpose === 'new' || this.purpose === 'question');

  async choose(purpose: Purpose): Promise<void> {
    const paths = await pickFiles(t('import-open-title'), [
      { name: t('import-known-files'), extensions: `${KNOWN},${KNOWN.toUpperCase()}`.split(',') },
      { name: t('import-all-files'), extensions: ['*'] },
    ]);
    if (paths) await this.open(paths, purpose);
  }

  async open(paths: string[], purpose: Purpose = 'new'): Promise<boolean> {
    if (this.action.busy || !(await keepTyping())) return false;
    [notices.lost, navigation.dialog] = [null, null];
    this.purpose = openProject.view ? purpose : 'new';
    return this.read({ ...AS_DETECTED, paths });
  }

  /** With `earlier`, it is the same file read in another way. */
  read(source: Source, earlier?: Choices): Promise<boolean> {
    const review = (preview: Preview | null, fault: Message | null = null): void =>
      this.#review({ source, preview, fault }, earlier);
    const read = async (): Promise<void> => {
      const reply = await ask({ type: 'open', ...source, forProject: this.purpose !== 'new' });
      if (reply.type === 'project') home.enter(reply);
      else if (reply.type === 'returned') void merge(source.paths[0] ?? '', null);
      else review(reply);
    };
    return this.action.run(read, {
      recoverable: ({ message }) => notices.offerBackup(source.paths[0] ?? '', message),
      encoding: () => review(null),
      layout: ({ message }) => review(null, message),
    });
  }

  openSample(): Promise<boolean> {
    return this.#preview('sample', 'new');
  }

  async addQuestion(): Promise<boolean> {
    return (await keepTyping()) && this.#preview('ownRows', 'question');
  }

  #preview(type: 'sample' | 'ownRows', purpose: Purpose): Promise<boolean> {
    return this.action.run(async () => {
      const preview = await ask({ type });
      this.purpose = purpose;
      this.#review({ source: null, preview, fault: null });
    });
  }

  restore(path: string): Promise<boolean> {
    notices.lost = null;
    return this.action.run(async () => home.enter(await ask({ type: 'restore', path })));
  }

  #review(reading: Omit<Importing, keyof Choices>, earlier?: Choices): void {
    const roles = rolesFor(reading.preview, earlier?.roles);
    const draft = earlier?.draft ?? blank(reading.preview);
    // Who speaks tells much about a passage's class.
    const speaker = reading.preview?.speakerColumn;
    const importing = { ...reading, roles, draft: speaker ? { ...draft, also: [speaker] } : draft };
    navigation.screen = { name: 'import', importing };
  }
}

export const opening = new Opening();
