<!-- How the model's learning from the labels stands, and stopping or starting a lesson. -->
<script lang="ts">
  import type { TuningView } from '../../api';
  import Bar from '../../parts/Bar.svelte';
  import { app } from '../../state.svelte';
  import { count, duration } from '../../words';

  const { tuning }: { tuning: TuningView } = $props();
  const { learning, tunedAt, due, labelsLeft } = $derived(tuning);
  const doing = $derived('reading' in learning && learning.reading ? 'Rereading' : 'Learning');
</script>

{#snippet action(title: string, wanted: boolean)}
  <button class="link" onclick={() => app.change({ type: 'learn', wanted })}>{title}</button>
{/snippet}

<div class="stack" data-learning={learning.type} data-tuned={tunedAt}>
  {#if learning.type === 'running'}
    <Bar share={learning.share} label={doing} />
    <div class="row">
      <span class="grow small">
        {doing}{learning.secondsLeft === null
          ? '. You can label meanwhile'
          : `: ${duration(learning.secondsLeft)} left`}
      </span>
      {@render action('Cancel', false)}
    </div>
  {:else}
    {#if learning.type === 'failed'}
      <p class="small failed selectable" role="alert">
        {learning.message} The model is as it was.
      </p>
    {/if}
    <div class="row">
      <span class="grow small">
        {#if tunedAt !== null}▲ Learnt from {count(tunedAt, 'label')}.{/if}
        {#if due}
          A lesson is due.
        {:else}
          {tunedAt === null ? 'Its first lesson is' : 'Again'} in {count(labelsLeft, 'label')}.
        {/if}
      </span>
      {#if due}{@render action(learning.type === 'failed' ? 'Try again' : 'Begin', true)}{/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 4px;
  }

  .failed {
    color: var(--warn);
  }
</style>
