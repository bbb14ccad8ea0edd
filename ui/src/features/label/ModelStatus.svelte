<!-- Where the chosen model has got to, and the one thing that the person can do about it. -->
<script lang="ts">
  import type { ModelState, ProjectView } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import { duration, inWords, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import TrainingStatus from './TrainingStatus.svelte';

  const { project, onchange }: { project: ProjectView; onchange: () => void } = $props();
  const { model, onGpu, gpuFailure } = $derived(project);

  const titles: Record<ModelState['type'], string> = {
    loading: t('label-model-loading'),
    needsDownload: t('label-model-absent'),
    downloading: t('label-model-downloading'),
    encoding: t('label-model-encoding'),
    paused: t('label-model-paused'),
    failed: t('label-model-failed'),
    ready: t('label-model-ready'),
  };

  function status(secondsLeft: number | null): string {
    const device = onGpu ? t('label-on-gpu') : t('label-on-cpu');
    const doing = onGpu === null ? t('label-go-on') : device;
    return secondsLeft === null
      ? doing
      : t('label-time-left', { doing, time: duration(secondsLeft) });
  }
</script>

{#snippet action(title: string, type: 'pause' | 'resume')}
  <button class="link" onclick={() => openProject.change({ type })}>{title}</button>
{/snippet}

<div class="stack" data-model={model.type}>
  <div class="row">
    <span class="grow clip">{titles[model.type]}</span>
    <button class="link" aria-label={t('label-change-method')} onclick={onchange}>
      {t('common-change')}
    </button>
  </div>
  {#if model.type === 'downloading' || model.type === 'encoding'}
    <Bar share={model.share} label={titles[model.type]} />
    <div class="row">
      <span class="grow small">
        {status(model.secondsLeft)}
      </span>
      {@render action(model.type === 'encoding' ? t('label-pause') : t('common-cancel'), 'pause')}
    </div>
  {:else if model.type === 'needsDownload'}
    <p class="small">{t('label-fetch-model', { model: model.model })}</p>
    <p>
      {@render action(
        model.megabytes === null
          ? t('label-download')
          : t('label-download-size', { megabytes: model.megabytes }),
        'resume',
      )}
    </p>
  {:else if model.type === 'paused'}
    <div class="row">
      <span class="grow small">{t('label-stand-in')}</span>
      {@render action(t('common-resume'), 'resume')}
    </div>
  {:else if model.type === 'failed'}
    <p class="small failed selectable" role="alert">{inWords(model.message)}</p>
    <div class="row">
      <span class="grow small">{t('label-stand-in')}</span>
      {@render action(t('common-try-again'), 'resume')}
    </div>
  {:else if model.type === 'ready' && project.tuning}
    <TrainingStatus tuning={project.tuning} />
  {/if}
  {#if gpuFailure && (model.type !== 'ready' || project.tuning?.state.type === 'running')}
    <p class="small failed selectable">
      {t('label-gpu-failed', { reason: gpuFailure })}
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: 4px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .failed {
    color: var(--warn);
  }
</style>
