<!-- How the model's fine-tuning stands, and stopping or starting a run of it. -->
<script lang="ts">
  import type { TuningView } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import { duration, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';

  const { tuning }: { tuning: TuningView } = $props();
  const { learning, tunedAt, due, labelsLeft } = $derived(tuning);
  const doing = $derived(
    'reading' in learning && learning.reading ? t('label-rereading') : t('label-learning'),
  );
</script>

{#snippet action(title: string, wanted: boolean)}
  <button class="link" onclick={() => openProject.change({ type: 'learn', wanted })}>
    {title}
  </button>
{/snippet}

<div class="stack" data-learning={learning.type} data-tuned={tunedAt}>
  {#if learning.type === 'running'}
    <Bar share={learning.share} label={doing} />
    <div class="row">
      <span class="grow small">
        {learning.secondsLeft === null
          ? t('label-meanwhile', { doing })
          : t('label-time-left', { doing, time: duration(learning.secondsLeft) })}
      </span>
      {@render action(t('common-cancel'), false)}
    </div>
  {:else}
    {#if learning.type === 'failed'}
      <p class="small failed selectable" role="alert">
        {t('label-training-failed', { reason: learning.message })}
      </p>
    {/if}
    <div class="row">
      <span class="grow small">
        {#if tunedAt !== null}{t('label-trained', { labels: tunedAt })}{/if}
        {#if due}
          {t('label-training-due')}
        {:else if tunedAt === null}
          {t('label-first-training', { labels: labelsLeft })}
        {:else}
          {t('label-next-training', { labels: labelsLeft })}
        {/if}
      </span>
      {#if due}{@render action(
          learning.type === 'failed' ? t('common-try-again') : t('label-begin'),
          true,
        )}{/if}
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
