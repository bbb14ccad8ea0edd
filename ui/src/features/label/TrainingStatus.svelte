<!-- How the model's fine-tuning stands, and stopping or starting a run of it. -->
<script lang="ts">
  import type { TuningView } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import { duration, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';

  const { tuning }: { tuning: TuningView } = $props();
  const { state: run, tunedAt, due, labelsLeft } = $derived(tuning);
  const doing = $derived(
    run.type === 'running' && run.encoding ? t('label-rereading') : t('label-learning'),
  );
</script>

{#snippet action(title: string, type: 'fineTune' | 'stopFineTuning')}
  <button class="link" onclick={() => openProject.change({ type })}>
    {title}
  </button>
{/snippet}

<div class="stack" data-training={run.type} data-tuned={tunedAt}>
  {#if run.type === 'running'}
    <Bar share={run.share} label={doing} />
    <div class="row">
      <span class="grow small">
        {run.secondsLeft === null
          ? t('label-meanwhile', { doing })
          : t('label-time-left', { doing, time: duration(run.secondsLeft) })}
      </span>
      {@render action(t('common-cancel'), 'stopFineTuning')}
    </div>
  {:else}
    {#if run.type === 'failed'}
      <p class="small failed selectable" role="alert">
        {t('label-training-failed', { reason: run.message })}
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
          run.type === 'failed' ? t('common-try-again') : t('label-begin'),
          'fineTune',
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
