<!-- The Results screen: each class's share, overall or by group, and the way to hand that in. -->
<script lang="ts">
  import { ask, query } from '../../api';
  import type { ProjectView } from '../../api';
  import { stem } from '../../components/files';
  import Saver from '../../components/Saver.svelte';
  import { inWords, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import ShareTable from './ShareTable.svelte';
  import TableChoices from './TableChoices.svelte';
  import Trend from './Trend.svelte';

  const { project }: { project: ProjectView } = $props();

  /** The names of the lines on a trend, once the person has chosen. */
  let drawn = $state.raw<number[] | null>(null);

  const watch = (): unknown => [project.last?.id, project.model.type, project.tables.weight];
  const found = query(() => ({ type: 'results', by: navigation.by }), {
    watch,
    onreply: () => (drawn = null),
    onfailure: (): void => void (navigation.by = found.answered?.by ?? null),
  });
  const results = $derived(found.reply);
  const by = $derived(found.answered?.by ?? null);
  const hasFigures = $derived(results?.table.lines.some(({ overall }) => overall) ?? false);
  const figure = $derived({
    title: t('results-save-chart-title'),
    suggested: t('results-chart-name', { project: stem(project.path) }),
  });
</script>

<main class="centred">
  <div class="page stack" aria-busy={found.loading}>
    <div class="row top">
      <h1>{t('results-heading-shares')}</h1>
      <TableChoices {project} />
      {#if hasFigures}
        <Saver
          label={t('results-chart-as')}
          {figure}
          svg={() => ask({ type: 'resultsChart', by, lines: drawn, frame: null })}
        >
          <button class="primary" onclick={() => (navigation.dialog = 'handIn')}>
            {t('results-hand-in')}
          </button>
        </Saver>
      {/if}
    </div>
    {#if !results}
      <p class="nothing muted">{t('results-working')}</p>
    {:else if !hasFigures}
      <div class="nothing stack early">
        <p class="muted">{inWords(results.basis)}</p>
        <button onclick={() => navigation.go('label')}>{t('common-label-more')}</button>
      </div>
    {:else}
      {#each results.cautions as caution (caution.id)}
        <p class="caution">{inWords(caution)}</p>
      {/each}
      {#if results.isTrend && by}
        <Trend table={results.table} {by} usual={results.usualLines} bind:drawn />
      {/if}
      <ShareTable table={results.table} {by} />
      <div class="row small">
        <p class="grow">
          {inWords(results.basis)}
          {t('results-how-to-read', { groups: results.table.groups.length })}
        </p>
        <button
          class="link"
          onclick={() => (navigation.dialog = { missing: { type: 'unfitting' } })}
        >
          {t('themes-missing')}
        </button>
      </div>
    {/if}
  </div>
</main>

<style>
  .page {
    gap: 12px;
    min-height: 100%;
  }

  .top {
    flex-wrap: wrap;
    gap: 8px 16px;
    min-height: 38px;
  }

  .primary {
    margin-left: 8px;
  }

  .early {
    align-items: center;
  }

  .row.small {
    align-items: start;
    gap: 28px;
  }
</style>
