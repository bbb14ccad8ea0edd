<!-- Where the chosen model has got to, and the one thing that the person can do about it. -->
<script lang="ts">
  import type { ModelState, ProjectView } from '../../api';
  import Bar from '../../parts/Bar.svelte';
  import { app } from '../../state.svelte';
  import { duration } from '../../words';
  import Lessons from './Lessons.svelte';

  const { project, onchange }: { project: ProjectView; onchange: () => void } = $props();
  const { model, onGpu, gpuFailure } = $derived(project);

  const titles: Record<ModelState['type'], string> = {
    loading: 'Getting the model ready…',
    needsDownload: 'The model is not on this computer',
    downloading: 'Downloading the model',
    encoding: 'The model is reading your texts',
    paused: 'The model is paused',
    failed: 'The model is not ready',
    ready: 'The model is ready',
  };

  function status(secondsLeft: number | null): string {
    const place =
      onGpu === null
        ? 'You can label meanwhile'
        : `On the ${onGpu ? 'graphics card' : 'processor'}`;
    return secondsLeft === null ? place : `${place}: ${duration(secondsLeft)} left`;
  }
</script>

{#snippet action(title: string, type: 'pause' | 'resume')}
  <button class="link" onclick={() => app.change({ type })}>{title}</button>
{/snippet}

<div class="stack" data-model={model.type}>
  <div class="row">
    <span class="grow clip">{titles[model.type]}</span>
    <button class="link" aria-label="Change the model or strategy" onclick={onchange}>
      Change…
    </button>
  </div>
  {#if model.type === 'downloading' || model.type === 'encoding'}
    <Bar share={model.share} label={titles[model.type]} />
    <div class="row">
      <span class="grow small">
        {status(model.secondsLeft)}
      </span>
      {@render action(model.type === 'encoding' ? 'Pause' : 'Cancel', 'pause')}
    </div>
  {:else if model.type === 'needsDownload'}
    <p class="small">Word counts stand in until you fetch {model.model} from huggingface.co.</p>
    <p>
      {@render action(
        model.megabytes === null ? 'Download' : `Download ${model.megabytes} MB`,
        'resume',
      )}
    </p>
  {:else if model.type === 'paused'}
    <div class="row">
      <span class="grow small">Word counts stand in for it.</span>
      {@render action('Resume', 'resume')}
    </div>
  {:else if model.type === 'failed'}
    <p class="small failed selectable" role="alert">{model.message}</p>
    <div class="row">
      <span class="grow small">Word counts stand in for it.</span>
      {@render action('Try again', 'resume')}
    </div>
  {:else if model.type === 'ready' && project.tuning}
    <Lessons tuning={project.tuning} />
  {/if}
  {#if gpuFailure && model.type !== 'ready'}
    <p class="small failed selectable">
      The graphics card failed ({gpuFailure}), so the processor took over.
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
