<!-- Records side by side: pairs that may be of one paper, and those that have been merged. -->
<script lang="ts">
  import { query } from '../../api';
  import type { Citation, ProjectView, RowId, WhichRecords } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import Tags from '../../components/Tags.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { step } from '../../state/undo';

  const { project, first }: { project: ProjectView; first: WhichRecords } = $props();

  const fields: [keyof Citation, string][] = [
    ['title', t('review-field-title')],
    ['authors', t('review-field-authors')],
    ['year', t('review-field-year')],
    ['journal', t('review-field-journal')],
    ['volume', t('review-field-volume')],
    ['issue', t('review-field-issue')],
    ['pages', t('review-field-pages')],
    ['doi', t('review-field-doi')],
    ['abstract', t('review-field-abstract')],
  ];

  // svelte-ignore state_referenced_locally
  let which = $state.raw(first);
  // svelte-ignore state_referenced_locally
  const stepBefore = project.last?.id;
  const found = query(() => ({ type: 'duplicates', which }), { watch: () => project.last?.id });
  const { records, at } = $derived(found.reply ?? { records: [], at: 0 });
  const type = $derived(which.type === 'doubtful' ? 'doubtful' : 'merged');
  const count = $derived(found.reply?.[type] ?? 0);
  const [kept, other] = $derived(records);

  const plain = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

  function differs(field: keyof Citation): boolean {
    return new Set(records.map(({ citation }) => plain(citation[field])).filter(Boolean)).size > 1;
  }

  function judge(request: 'mergeRecords' | 'partRecords', row?: RowId): void {
    if (kept && row && !found.loading)
      void openProject.log({ type: request, row, other: kept.row });
  }
</script>

<Dialog
  title={type === 'doubtful' ? t('review-same-paper-title') : t('review-merged-title')}
  width={920}
>
  {#if records.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="records" tabindex="0">
      <table class="selectable" style:min-width="{80 + 240 * records.length}px">
        <thead>
          <tr>
            <td class="field-name"></td>
            {#each records as { row, file, label } (row)}
              <th scope="col">
                <bdi class="clip" title={file}>{t('review-record', { row, file })}</bdi>
                {#if label}<Tags classes={project.classes} {label} />{/if}
                {#if type === 'merged' && row === kept?.row}
                  <span class="small">{t('review-is-kept')}</span>
                {:else if type === 'merged'}
                  <button class="link" onclick={() => judge('partRecords', row)}>
                    {t('review-part')}
                  </button>
                {/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each fields.filter( ([field]) => records.some((own) => own.citation[field]) ) as [field, name] (field)}
            <tr class={{ differs: differs(field) }}>
              <th scope="row">{name}</th>
              {#each records as { row, citation } (row)}<td dir="auto">{citation[field]}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else if found.reply}
    <p class="muted">{type === 'doubtful' ? t('review-no-doubts') : t('review-none-merged')}</p>
  {/if}

  {#snippet actions()}
    {#if count > 0}
      <button
        class="quiet"
        aria-label={t('review-previous')}
        disabled={at === 0}
        onclick={() => (which = { type, at: at - 1 })}
      >
        ←
      </button>
      <span class="figures">{t('review-place', { place: at + 1, count })}</span>
      <button
        class="quiet"
        aria-label={t('review-next')}
        disabled={at + 1 >= count}
        onclick={() => (which = { type, at: at + 1 })}
      >
        →
      </button>
    {/if}
    {#if (project.last?.id ?? 0) > (stepBefore ?? 0)}
      <button class="quiet" onclick={() => step('undo')}>{t('common-undo')}</button>
    {/if}
    <span class="grow"></span>
    {#if type === 'doubtful' && other}
      <button onclick={() => judge('partRecords', other.row)}>
        {t('review-different-papers')}
      </button>
      <button onclick={() => judge('mergeRecords', other.row)}>{t('review-same-paper')}</button>
    {/if}
    <button class="primary" onclick={() => navigation.closeDialog()}>{t('common-done')}</button>
  {/snippet}
</Dialog>

<style>
  /* Its height stays, so that the buttons do not move from pair to pair. */
  .records {
    height: min(58vh, 520px);
    overflow: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 13px;
  }

  .field-name {
    width: 80px;
  }

  th,
  td {
    padding: 5px 10px;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  th {
    font-weight: 600;
  }

  th bdi {
    display: block;
  }

  th .small {
    line-height: 24px;
  }

  tbody th {
    color: var(--muted);
    font-weight: 400;
  }

  .differs > * {
    background: var(--warn-soft);
  }

  .differs th {
    color: var(--warn);
    font-weight: 600;
  }
</style>
