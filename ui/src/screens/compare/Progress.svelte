<!-- How far a comparison has got, and stopping or resuming it. -->
<script lang="ts">
  import type { Choices, CompareView, Request, Standings } from '../../api';
  import { downloadSize } from '../../method';
  import Bar from '../../parts/Bar.svelte';
  import { duration, percent } from '../../words';

  interface Props {
    view: CompareView;
    standings: Standings;
    choices: Choices;
    send: (request: Request) => Promise<void>;
  }

  const { view, standings, choices, send }: Props = $props();
  const { activity } = $derived(view);
  const preparing = $derived(activity?.downloading ?? activity?.encoding ?? null);
  const unfinished = $derived(standings.rows.filter(({ result }) => !result));
  const megabytes = $derived(
    downloadSize(choices, ...unfinished.map(({ method }) => method.representation)),
  );

  const doing = $derived.by(() => {
    if (!activity) return '';
    if (activity.downloading !== null) return `Downloading ${activity.model}`;
    return activity.encoding === null ? 'Comparing' : `Reading the texts for ${activity.model}`;
  });
  const share = $derived(preparing ?? standings.share);

  /** Each stage has its own pace. */
  let began = { doing: '', share: 0, time: 0 };
  const left = $derived.by(() => {
    const time = performance.now() / 1000;
    if (began.doing !== doing || share < began.share) began = { doing, share, time };
    const [done, taken] = [share - began.share, time - began.time];
    return done > 0 && taken > 3 ? `, ${duration((taken * (1 - share)) / done)} left` : '…';
  });
</script>

{#if activity}
  <div class="row">
    <span class="muted clip">{doing}{left}</span>
    <div class="grow"><Bar {share} label={doing} /></div>
    <button onclick={() => send({ type: 'stopComparing' })}>Stop</button>
  </div>
{:else if unfinished.length > 0}
  <div class="row">
    <span class="grow muted">
      {view.failure ??
        (standings.share < 1 ? `Stopped at ${percent(standings.share)}.` : 'Not all could run.')}
    </span>
    <button onclick={() => send({ type: 'compare', contest: null })}>
      {standings.share < 1 ? 'Resume' : 'Try again'}{megabytes
        ? ` and download ${megabytes} MB`
        : ''}
    </button>
  </div>
{/if}
