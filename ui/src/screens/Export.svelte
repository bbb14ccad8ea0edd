<script lang="ts">
  import { ask, Failure, pickDestination } from '../api';
  import type { Only, ProjectView, ReplyOf, Written } from '../api';
  import { chooseFiles } from '../commands';
  import Option from '../parts/Option.svelte';
  import Page from '../parts/Page.svelte';
  import Working from '../parts/Working.svelte';
  import { app } from '../state.svelte';
  import { besideProject, count, fileName } from '../words';
  import ExportRows from './ExportRows.svelte';
  import ExportSummary from './ExportSummary.svelte';

  const { project }: { project: ProjectView } = $props();

  const formats = [
    { name: 'Excel', extension: 'xlsx', about: 'Keeps cell types.' },
    { name: 'CSV', extension: 'csv', about: 'For any spreadsheet.' },
    { name: 'JSON Lines', extension: 'jsonl', about: 'For programs.' },
    { name: 'RIS', extension: 'ris', about: 'For references.' },
  ] as const;

  let format = $state.raw<(typeof formats)[number]>(formats[1]);
  let only = $state<Only>({ given: false, class: null, confidence: null });
  let written = $state.raw<(Written & { whole: boolean }) | null>(null);
  let prefix = $state('');
  let summary = $state.raw<ReplyOf<'summary'> | null>(null);
  let phase = $state.raw<{ is: 'idle' | 'writing' } | { is: 'done' | 'asking'; path: string }>({
    is: 'idle',
  });

  const all = $derived(!only.given && only.class === null && only.confidence === null);
  const offered = $derived(formats.filter(({ name }) => name !== 'RIS' || summary?.references));
  const column = $derived(prefix.trim() || 'tagalong');
  const model = $derived(project.model.type === 'ready' && project.settled);

  // Asked again when the chosen model takes over from word counts.
  $effect(() => {
    void model;
    void app.attempt(async () => (summary = await ask({ type: 'summary' }, 'summary')));
  });

  async function choose(): Promise<void> {
    const suggested = besideProject(project.path, `labelled.${format.extension}`);
    const path = await pickDestination('Export as', suggested, format);
    if (path) await write(path, false);
  }

  async function write(path: string, replaceInput: boolean): Promise<void> {
    phase = { is: 'writing' };
    await app.attempt(async () => {
      try {
        const options = { prefix, exact: false, replaceInput, only };
        written = { ...(await ask({ type: 'export', path, options }, 'exported')), whole: all };
        phase = { is: 'done', path };
      } catch (error) {
        const isInput = Failure.from(error).code === 'wouldReplaceInput';
        phase = isInput ? { is: 'asking', path } : { is: 'idle' };
        if (!isInput) throw error;
      }
    });
  }
</script>

<Page>
  <div>
    <h1>Export every row, labelled</h1>
    <p class="muted">You get your own table back, in its order, with a few more columns.</p>
  </div>
  <div class="columns">
    {#if summary}
      <div class="stack">
        <ExportSummary {project} tally={summary.tally} standIn={summary.standIn} />
        {#each (phase.is === 'done' && written?.warnings) || [] as warning (warning)}
          <p class="caution" role="alert">{warning}</p>
        {/each}
      </div>
    {:else}
      <p class="muted">Working out the labels…</p>
    {/if}
    <section class="stack">
      <h2 id="format">Format</h2>
      <div class="formats" role="radiogroup" aria-labelledby="format">
        {#each offered as option (option.name)}
          <Option
            group="format"
            title={option.name}
            checked={format === option}
            onchoose={() => (format = option)}
          >
            {option.about}
          </Option>
        {/each}
      </div>
      <h2 class="names">Rows</h2>
      <ExportRows {project} bind:only />
      <label class="field names">
        <span><strong>Name the new columns after</strong> <span class="small">optional</span></span>
        <input type="text" dir="auto" placeholder="tagalong" bind:value={prefix} />
      </label>
      <dl>
        <dt class="clip">{column}_label</dt>
        <dd>
          {project.several ? 'The classes, with ; between' : 'The class'}{project.find === null
            ? ''
            : ', or “not screened”'}
        </dd>
        <dt class="clip">{column}_source</dt>
        <dd>Who or what gave it</dd>
        <dt class="clip">{column}_confidence</dt>
        <dd>
          {project.find === null
            ? 'How likely a machine label is to be right'
            : 'Empty in a search'}
        </dd>
        {#if project.find !== null}
          <dt class="clip">{column}_rank</dt>
          <dd>An unread row’s place, likeliest first</dd>
        {/if}
        {#if project.several}
          <dt class="clip">{column}_is_…</dt>
          <dd>For each class, 1 or 0</dd>
        {/if}
      </dl>
    </section>
  </div>

  {#snippet actions()}
    {#if phase.is === 'asking'}
      {const path = $derived(phase.path)}
      <p class="grow caution" role="alert">
        <bdi>{fileName(path)}</bdi> is the file that you imported. Replace it with the labelled one?
      </p>
      <button onclick={() => write(path, true)}>Replace it</button>
      <button class="primary" onclick={choose}>Choose another name…</button>
    {:else}
      <p class="grow clip done selectable" role="status">
        {#if phase.is === 'done'}✓ Saved {count(written?.rows ?? 0, 'row')} to
          <bdi>{phase.path}</bdi>{/if}
      </p>
      {#if phase.is === 'writing'}
        <Working doing="Exporting" />
      {:else}
        {#if phase.is === 'done' && written?.whole}
          {const path = $derived(phase.path)}
          <button onclick={() => app.open([path])}>Code another column…</button>
        {:else if project.find === null}
          <button onclick={() => chooseFiles('apply')}>Label another file…</button>
        {/if}
        <button class="primary" onclick={choose}>
          Export {all ? count(project.rows, 'row') : 'these rows'}…
        </button>
      {/if}
    {/if}
  {/snippet}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 6fr);
    align-items: start;
    gap: 28px;
  }

  .stack {
    gap: 8px;
  }

  .formats {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 8px;
  }

  .names {
    margin-top: 12px;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 3px 14px;
    font-size: 12px;
  }

  dd {
    color: var(--muted);
  }

  .done {
    color: var(--accent);
    font-weight: 540;
  }
</style>
