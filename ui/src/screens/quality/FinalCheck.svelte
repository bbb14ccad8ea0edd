<!-- Beginning a final check, its progress, and the results of all that were tried. -->
<script lang="ts">
  import type { CheckView, ProjectView, QualityView, Request, Size } from '../../api';
  import Bar from '../../parts/Bar.svelte';
  import Option from '../../parts/Option.svelte';
  import { app } from '../../state.svelte';
  import { count, estimate, level, number, range } from '../../words';

  const { project, quality }: { project: ProjectView; quality: QualityView } = $props();
  const { offer, checks } = $derived(quality);

  let chosen = $state<number | null>(null);
  let busy = $state(false);

  const standing = $derived(checks.find(({ state }) => state === 'current' || state === 'running'));
  const earlier = $derived(checks.filter((check) => check !== standing).toReversed());
  const sizes = $derived(offer.type === 'open' ? offer.sizes : []);
  const size = $derived(
    sizes.find(({ rows }) => rows === chosen) ?? sizes.find(({ enough }) => enough) ?? sizes[0],
  );
  const target = $derived(level(project.target));

  function about({ margin, enough, all }: Size): string {
    if (all) return 'All that are left, so none stays in doubt.';
    const width = margin === null ? '' : `About ±${(100 * margin).toFixed(1)} points.`;
    return enough ? `${width} Should show ${target}.` : width;
  }

  function past({ result, seen, rows }: CheckView): string {
    return result
      ? `${estimate(result.accuracyPlus, 1)} (${range(result.accuracyPlus)}), out of date`
      : `no figure, since ${number(seen)} of its ${count(rows, 'row')} were read`;
  }

  async function toLabel(request: Request): Promise<void> {
    busy = true;
    if (await app.change(request)) app.screen = { name: 'label' };
    busy = false;
  }
</script>

<section class="card panel">
  <h2>Final check</h2>
  {#if standing?.result}
    {const result = $derived(standing.result)}
    {const met = $derived(project.quality.type === 'checked' && project.quality.met)}
    <p class={['verdict', { met }]}>
      {met ? `✓ The target of ${target} is met` : `The target of ${target} is not shown`}
    </p>
    <dl class="facts figures">
      <dt>Rows checked</dt>
      <dd>{number(standing.rows)}</dd>
      <dt>Machine’s errors</dt>
      <dd>{number(result.wrong)}</dd>
      {#if result.undecided > 0}
        <dt>Put aside, counted both ways</dt>
        <dd>{number(result.undecided)}</dd>
      {/if}
      <dt>Exact {level(standing.confidence)} interval</dt>
      <dd>{range(result.accuracyPlus)}</dd>
    </dl>
    <p class="muted">
      This describes the labels that you would export now, and takes your own as right. Each class’s
      true share is under Class by class.
    </p>
    <div class="row">
      <button class="primary" onclick={() => (app.screen = { name: 'export' })}>
        Go to Export
      </button>
      <button disabled={busy} onclick={() => toLabel({ type: 'endCheck' })}>Label more</button>
    </div>
  {:else if standing}
    <p>{number(standing.seen)} of {count(standing.rows, 'row')} done.</p>
    <Bar share={standing.seen / standing.rows} label="Final check" />
    <p class="muted">If you stop, your labels are kept but the check gives no figure.</p>
    <div class="row">
      <button class="primary" onclick={() => (app.screen = { name: 'label' })}>Carry on</button>
      <button onclick={() => app.change({ type: 'endCheck' })}>Stop the check</button>
    </div>
  {:else if offer.type === 'closed'}
    <p class="muted">{offer.reason}</p>
  {:else if size}
    <p class="muted">
      For a figure that you can publish. The model is frozen, and you label a fixed number of fresh
      random rows.
    </p>
    <div class="sizes stack" role="radiogroup" aria-label="Rows to check">
      {#each sizes as option (option.rows)}
        <Option
          group="size"
          title={count(option.rows, 'row')}
          checked={option === size}
          onchoose={() => (chosen = option.rows)}
        >
          {about(option)}
        </Option>
      {/each}
    </div>
    {#if offer.confidence > 0.95}
      <p class="small">
        Trying again must not make a target easier, so this interval will be a wider one of
        {level(offer.confidence)}.
      </p>
    {/if}
    {#if quality.standIn}
      <p class="caution">Your chosen model is not ready, so this would check word counts.</p>
    {/if}
    <button
      class="primary"
      disabled={busy}
      onclick={() => toLabel({ type: 'beginCheck', rows: size.rows })}
    >
      Begin the final check
    </button>
  {/if}
  {#if earlier.length > 0}
    <ul class="small">
      {#each earlier as check (check.number)}
        <li><strong>Check {check.number}:</strong> {past(check)}</li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  .sizes {
    gap: 6px;
  }

  .row button {
    min-height: 38px;
  }

  ul {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
