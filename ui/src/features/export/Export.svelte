<!-- The Export screen: what will be written, in which format, and writing it. -->
<script lang="ts">
  import { Action, query } from '../../api';
  import type { ClassCounts, Only, ProjectView, Written } from '../../api';
  import { pickDestination, stem } from '../../components/files';
  import Masking from '../../components/Masking.svelte';
  import Option from '../../components/Option.svelte';
  import Page from '../../components/Page.svelte';
  import Working from '../../components/Working.svelte';
  import { inWords, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import { opening } from '../import/opening.svelte';
  import ExportRows from './ExportRows.svelte';
  import ExportSummary from './ExportSummary.svelte';
  import Lock from './Lock.svelte';

  const { project }: { project: ProjectView } = $props();

  const formats = [
    { name: t('export-excel'), extension: 'xlsx', about: t('export-excel-about') },
    { name: t('common-csv'), extension: 'csv', about: t('export-csv-about') },
    { name: t('export-spss'), extension: 'sav', about: t('export-spss-about') },
    { name: t('export-ris'), extension: 'ris', about: t('export-ris-about') },
    { name: t('export-refi'), extension: 'qdpx', about: t('export-refi-about') },
    { name: t('export-json-lines'), extension: 'jsonl', about: t('export-json-lines-about') },
    { name: t('export-parquet'), extension: 'parquet', about: t('export-parquet-about') },
  ] as const;

  let picked = $state<string | null>(null);
  let chosen = $state.raw<Only>({ given: false, class: null, confidence: null });
  const only = $derived({ ...chosen, class: openProject.surviving(chosen.class) });

  let counts = $state<ClassCounts>('unmatched');
  let isSideBySide = $state(true);
  const questions = $derived(isSideBySide && project.questions.length > 1 ? 'all' : 'one');
  let isTotals = $state(false);
  let prefix = $state('');
  let outcome = $state.raw<{ path: string; written: Written } | null>(null);
  const writing = new Action();

  // Asked again when the chosen model takes over from word counts, and after any step.
  const summarised = query(() => ({ type: 'summary', format: picked, counts }), {
    watch: () => [project.model.type === 'ready' && project.settled, project.last?.id],
  });
  const summary = $derived(summarised.reply);

  const all = $derived(!only.given && only.class === null && only.confidence === null);
  const offered = $derived(
    formats.filter(
      ({ extension }) =>
        summary?.formats.includes(extension) ?? !['ris', 'qdpx'].includes(extension),
    ),
  );
  const format = $derived(
    offered.find(({ extension }) => extension === (picked ?? summary?.usualFormat)),
  );

  const isTable = $derived(format?.extension !== 'qdpx');
  const shape = $derived(isTotals && isTable ? 'totals' : 'rows');

  async function choose(): Promise<void> {
    if (!format) return;
    const suggested = t('export-file-name', { project: stem(project.path) });
    const path = await pickDestination(t('export-save-title'), suggested, format);
    if (!path) return;
    const options = { prefix, exact: false, only, counts, questions, shape } as const;
    outcome = null;
    await writing.run(async () => {
      outcome = { path, written: await openProject.send({ type: 'export', path, options }) };
    });
  }
</script>

<Page>
  <div>
    <h1>{t('export-title')}</h1>
    <p class="muted">{t('export-about')}</p>
  </div>
  <div class="columns">
    {#if summary}
      <div class="stack">
        <ExportSummary {project} {summary} />
        {#each outcome?.written.warnings ?? [] as warning (warning)}
          <p class="caution" role="alert">{inWords(warning)}</p>
        {/each}
      </div>
    {:else}
      <p class="muted">{t('export-loading')}</p>
    {/if}
    <section class="stack">
      <h2 id="format">{t('export-format')}</h2>
      <div class="formats" role="radiogroup" aria-labelledby="format">
        {#each offered as option (option.name)}
          <Option
            group="format"
            title={option.name}
            checked={format === option}
            onchoose={() => (picked = option.extension)}
          >
            {option.about}
          </Option>
        {/each}
      </div>
      <h2 class="names">{t('export-rows')}</h2>
      <ExportRows {project} bind:only={() => only, (wanted) => (chosen = wanted)} />
      {#if !isSearch(project)}
        <label class="row counts">
          <input
            type="checkbox"
            name="counts"
            bind:checked={
              () => counts === 'matched', (on) => (counts = on ? 'matched' : 'unmatched')
            }
          />
          <span>
            <strong>{t('export-match-counts')}</strong>
            <span class="small">{t('export-match-counts-about')}</span>
          </span>
        </label>
      {/if}
      {#if project.hasPassages && isTable}
        <label class="row counts">
          <input type="checkbox" name="totals" bind:checked={isTotals} />
          <span>
            <strong>{t('export-totals')}</strong>
            <span class="small">{t('export-totals-about')}</span>
          </span>
        </label>
      {/if}
      <Masking />
      {#if project.questions.length > 1 && isTable && !isTotals}
        <label class="row counts">
          <input type="checkbox" name="questions" bind:checked={isSideBySide} />
          <strong>{t('export-side-by-side', { questions: project.questions.length })}</strong>
        </label>
      {/if}
      {#if isTable && !isTotals}
        <label class="field names">
          <span>
            <strong>{t('export-prefix')}</strong> <span class="small">{t('common-optional')}</span>
          </span>
          <input type="text" dir="auto" placeholder={summary?.defaultPrefix} bind:value={prefix} />
        </label>
        <dl>
          {#each summary?.columns ?? [] as { suffix, about } (suffix)}
            <dt class="clip">
              {[
                prefix.trim() || summary?.defaultPrefix,
                questions === 'all' && summary?.infix,
                suffix,
              ]
                .filter(Boolean)
                .join('_')}
            </dt>
            <dd>{inWords(about)}</dd>
          {/each}
        </dl>
      {/if}
      <Lock {project} {counts} {questions} isNext={outcome !== null} />
    </section>
  </div>

  {#snippet actions()}
    <p class="grow clip done selectable" role="status">
      {#if outcome}
        {t('export-saved', { rows: outcome.written.rows, path: outcome.path })}
      {/if}
    </p>
    {#if writing.busy}
      <Working doing={t('export-exporting')} />
    {:else}
      {#if outcome && project.canAddQuestion}
        <button onclick={() => opening.addQuestion()}>{t('questions-add')}</button>
      {:else if project.canApply}
        <button onclick={() => opening.choose('apply')}>{t('export-label-another-file')}</button>
      {/if}
      <button class="primary" disabled={!format} onclick={choose}>
        {all && isTable && !isTotals
          ? t('export-all', { rows: project.rows - project.erased })
          : t('export-some')}
      </button>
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

  .counts {
    align-items: start;
    cursor: pointer;
  }

  .counts input {
    margin-top: 2px;
  }

  .counts .small {
    display: block;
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
