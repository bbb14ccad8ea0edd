<!-- Each method's figures, best first. It is also the chart's legend. -->
<script lang="ts">
  import type { Choices, Method, ProjectView, Ranking } from '../../api';
  import { fixed, inWords, number, percent, t } from '../../i18n';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { downloadSize, sameModel } from '../method/method';

  const {
    project,
    ranking,
    choices,
  }: { project: ProjectView; ranking: Ranking; choices: Choices } = $props();

  const ended = $derived(ranking.rows.every(({ result, failure }) => result ?? failure));
  /** Rows keep their places until the end, so that no button moves from under the pointer. */
  const rows = $derived(
    ranking.rows
      .map((row, colour) => ({ ...row, colour }))
      .sort((a, b) => (ended ? (a.result?.rank ?? 99) - (b.result?.rank ?? 99) : 0)),
  );
  const winner = $derived(ended && rows[1]?.result ? rows[0] : undefined);

  const isInUse = (method: Method): boolean =>
    sameModel(method, project.method) && method.strategy === project.method.strategy;

  async function adopt(method: Method): Promise<void> {
    if (await openProject.change({ type: 'setMethod', method, download: false })) {
      const waits = downloadSize(choices, method.representation) !== null;
      notices.say(waits ? t('compare-adopted-later') : t('compare-adopted'));
    }
  }
</script>

{#if winner}
  {const [model, strategy] = $derived([winner.model, inWords(winner.strategy).toLowerCase()])}
  <div class={['verdict row', { met: ranking.clear }]}>
    <span class="grow">
      {ranking.clear
        ? t('compare-clear-winner', { model, strategy })
        : t('compare-narrow-winner', { model, strategy })}
      {#if project.checkStands}<span class="small">{t('compare-ends-check')}</span>{/if}
    </span>
    {#if !isInUse(winner.method)}
      <button class="primary" onclick={() => adopt(winner.method)}>
        {t('compare-use-winner')}
      </button>
    {/if}
  </div>
{/if}
<table class="figures">
  <thead>
    <tr>
      <th>{t('compare-rank')}</th>
      <th class="name">{t('compare-model-and-strategy')}</th>
      <th>{t('compare-mean-accuracy')} <span class="small">{t('compare-aulc')}</span></th>
      <th>{t('compare-at-labels', { labels: ranking.labels })}</th>
      <th>{t('compare-mean-rank')}</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each rows as { method, model, strategy, result, failure, colour } (colour)}
      <tr>
        <td>{result ? number(result.rank) : '–'}</td>
        <td class="name">
          <i style:background="var(--class-{colour})"></i>
          <bdi>{inWords(model)}</bdi> <span class="small">{inWords(strategy)}</span>
        </td>
        {#if result}
          <td data-aulc>
            {percent(result.aulc, 1)}
            {#if result.sd !== null}<span class="small">± {fixed(100 * result.sd, 1)}</span>{/if}
          </td>
          <td>{percent(result.last, 1)}</td>
          <td>{fixed(result.meanRank, 1)}</td>
          <td>
            {#if isInUse(method)}
              <span class="small">{t('common-in-use')}</span>
            {:else}
              <button
                class="link"
                aria-label={t('compare-use-named', { model, strategy })}
                onclick={() => adopt(method)}
              >
                {t('compare-use')}
              </button>
            {/if}
          </td>
        {:else}
          <td colspan="4" class={['small', { failure }]}>
            {inWords(failure) || t('compare-not-finished')}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-spacing: 0;
    font-size: 13px;
  }

  th,
  td {
    height: 30px;
    padding: 2px 0 2px 12px;
    border-bottom: 1px solid var(--line);
    text-align: right;
    white-space: nowrap;
  }

  th {
    font-weight: 620;
  }

  th .small,
  .verdict .small {
    font-weight: 400;
  }

  tr > :first-child {
    padding-left: 0;
    text-align: center;
  }

  .name,
  .failure {
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .name {
    position: relative;
    width: 100%;
    padding-left: 36px;
  }

  .name .small {
    display: inline-block;
  }

  .failure {
    color: var(--warn);
  }

  i {
    position: absolute;
    top: calc(50% - 2px);
    left: 12px;
    width: 16px;
    height: 4px;
    border-radius: 2px;
  }

  .verdict .primary {
    min-height: 32px;
    margin: -4px -8px -4px 0;
  }
</style>
