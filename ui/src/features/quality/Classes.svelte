<!-- Precision, recall and true share for each class, and which get mixed up. -->
<script lang="ts">
  import type { Evidence, ProjectView, QualityView } from '../../api';
  import { inWords, percent, range, t } from '../../i18n';
  import Matrix from './Matrix.svelte';
  import MixUps from './MixUps.svelte';
  import Thin from './Thin.svelte';

  const { project, quality }: { project: ProjectView; quality: QualityView } = $props();
  const { classes } = $derived(project);

  const titles: Record<Evidence, string> = {
    finalCheck: t('quality-evidence-check'),
    randomChecks: t('quality-evidence-random'),
    allLabels: t('quality-evidence-all'),
  };
  let chosen = $state<Evidence | null>(null);

  const table = $derived(
    quality.confusions.find(({ evidence }) => evidence === chosen) ?? quality.confusions[0],
  );
  const check = $derived(quality.checks.find(({ state }) => state === 'current'));
  const shares = $derived(
    table?.evidence === 'finalCheck' && check?.result ? new Map(check.result.shares) : null,
  );
  const names = $derived(new Map(classes.map(({ id, name }) => [id, name])));
  /** Among many classes, rows of nothing would bury the few that say something. */
  const sparse = $derived(classes.length > 12 && !shares);
  const scores = $derived(
    table?.classes.filter(({ given, predicted }) => !sparse || given + predicted > 0) ?? [],
  );
  const absent = $derived((table?.classes.length ?? 0) - scores.length);
</script>

{#snippet ratio(part: number, whole: number, without: string)}
  {#if whole > 0}
    {percent(part / whole)} <span class="small">{t('common-part-of', { part, whole })}</span>
  {:else}
    <span class="small">{without}</span>
  {/if}
{/snippet}

<Thin {project} fewest={quality.fewestExamples} />
{#if table}
  <div class="row evidence">
    <select
      aria-label={t('quality-judge-by')}
      bind:value={() => table.evidence, (value) => (chosen = value)}
    >
      {#each quality.confusions as { evidence } (evidence)}
        <option value={evidence}>{titles[evidence]}</option>
      {/each}
    </select>
    <p class="grow muted">{inWords(table.note)}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card" aria-label={t('quality-each-class')} tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          <th>{t('common-class')}</th>
          <th>
            {t('quality-precision-title')} <span class="small">{t('quality-precision')}</span>
          </th>
          <th>{t('quality-recall-title')} <span class="small">{t('quality-recall')}</span></th>
          {#if shares && check}
            <th>
              {t('quality-true-share')}
              <span class="small">{t('quality-interval', { confidence: check.confidence })}</span>
            </th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each scores as { class: id, agreed, given, predicted } (id)}
          {const share = $derived(shares?.get(id))}
          <tr>
            <th scope="row"><bdi>{names.get(id)}</bdi></th>
            <td>{@render ratio(agreed, predicted, t('quality-never-predicted'))}</td>
            <td>{@render ratio(agreed, given, t('quality-never-given'))}</td>
            {#if share}
              <td>{percent(share.value, 1)} <span class="small">{range(share)}</span></td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if absent > 0}<p class="small">
        {t('quality-absent', { classes: absent })}
      </p>{/if}
  </section>
  <MixUps {classes} mixUps={quality.mixUps} />
  <Matrix {classes} {names} cells={table.cells} evidence={table.evidence} />
{:else}
  <p class="nothing muted">{t('quality-nothing-to-judge')}</p>
{/if}

<style>
  .evidence {
    gap: 16px;
    min-height: 41px;
  }

  select {
    width: 220px;
  }

  section {
    max-height: 46vh;
    padding: 0 20px 6px;
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th,
  td {
    padding: 6px 16px 6px 0;
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    padding-top: 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-weight: 620;
  }

  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .small {
    margin-left: 4px;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
