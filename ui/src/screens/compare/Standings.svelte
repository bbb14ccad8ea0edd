<!-- Each method's figures, best first. It is also the chart's legend. -->
<script lang="ts">
  import { hasCheck } from '../../advice';
  import type { Choices, Method, ProjectView, Standings } from '../../api';
  import { downloadSize, sameModel } from '../../method';
  import { app } from '../../state.svelte';
  import { number, percent } from '../../words';

  const {
    project,
    standings,
    choices,
  }: { project: ProjectView; standings: Standings; choices: Choices } = $props();

  const ended = $derived(standings.rows.every(({ result, failure }) => result ?? failure));
  /** Rows keep their places until the end, so that no button moves from under the pointer. */
  const rows = $derived(
    standings.rows
      .map((row, colour) => ({ ...row, colour }))
      .sort((a, b) => (ended ? (a.result?.rank ?? 99) - (b.result?.rank ?? 99) : 0)),
  );
  const winner = $derived(ended && rows[1]?.result ? rows[0] : undefined);
  const endsCheck = $derived(hasCheck(project));

  const isInUse = (method: Method): boolean =>
    sameModel(method, project.method) && method.strategy === project.method.strategy;

  async function adopt(method: Method): Promise<void> {
    if (await app.change({ type: 'setMethod', method, download: false })) {
      const waits = downloadSize(choices, method.representation) !== null;
      app.say(
        `This project now uses that method${waits ? ', once you download its model' : ''}. All your labels are kept.`,
      );
    }
  }
</script>

{#if winner}
  <div class={['verdict row', { met: standings.clear }]}>
    <span class="grow">
      <bdi>{winner.model}</bdi>, asking about {winner.strategy.toLowerCase()},
      {standings.clear ? 'learns soonest.' : 'is ahead, but by no more than chance could give.'}
      {#if endsCheck}<span class="small">A change ends your final check.</span>{/if}
    </span>
    {#if !isInUse(winner.method)}
      <button class="primary" onclick={() => adopt(winner.method)}>Use the winner</button>
    {/if}
  </div>
{/if}
<table class="figures">
  <thead>
    <tr>
      <th>Rank</th>
      <th class="name">Model and strategy</th>
      <th>Mean accuracy+ <span class="small">AULC</span></th>
      <th>At {number(standings.labels)} labels</th>
      <th>Mean rank</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each rows as { method, model, strategy, result, failure, colour } (colour)}
      <tr>
        <td>{result?.rank ?? '–'}</td>
        <td class="name">
          <i style:background="var(--class-{colour})"></i>
          <bdi>{model}</bdi> <span class="small">{strategy}</span>
        </td>
        {#if result}
          <td data-aulc>
            {percent(result.aulc, 1)}
            {#if result.sd !== null}<span class="small">± {(100 * result.sd).toFixed(1)}</span>{/if}
          </td>
          <td>{percent(result.last, 1)}</td>
          <td>{result.meanRank.toFixed(1)}</td>
          <td>
            {#if isInUse(method)}
              <span class="small">In use</span>
            {:else}
              <button
                class="link"
                aria-label="Use {model}, {strategy}"
                onclick={() => adopt(method)}
              >
                Use
              </button>
            {/if}
          </td>
        {:else}
          <td colspan="4" class={['small', { failure }]}>{failure ?? 'Not finished'}</td>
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
