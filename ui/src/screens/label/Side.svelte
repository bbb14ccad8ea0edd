<!-- Beside the document: how good the labels are, what to do next, and the counts. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Counts from '../../parts/Counts.svelte';
  import { app } from '../../state.svelte';
  import { count, estimate, number, percent } from '../../words';
  import { advice } from './advice';
  import Curve from './Curve.svelte';
  import ModelStatus from './ModelStatus.svelte';

  const { project, onchangemethod }: { project: ProjectView; onchangemethod: () => void } =
    $props();
  const { quality } = $derived(project);
</script>

<aside data-settled={project.settled}>
  <section class="quality">
    {#if quality.type === 'estimated'}
      <h2>Estimated share labelled right <span class="small">accuracy+</span></h2>
      <p class="reading">
        <strong class="figures">{estimate(quality)}</strong>
        {#if quality.low < 1}
          <span class="muted figures">
            probably {percent(quality.low)} to {percent(quality.high)}
          </span>
        {/if}
      </p>
    {:else if quality.type === 'measured'}
      <h2>Share labelled right <span class="small">accuracy+</span></h2>
      <p class="reading">
        <strong class="figures">{quality.value === null ? '–' : percent(quality.value, 1)}</strong>
        <span class="muted">against the right answers</span>
      </p>
    {:else}
      <h2>Share labelled so far</h2>
      <p class="reading">
        <strong class="figures">{percent(quality.shareLabelled, 1)}</strong>
        <span class="muted">no estimate of quality yet</span>
      </p>
    {/if}
    <Curve {project} />
    <p class={['advice', { caution: project.failure }]}>{project.failure ?? advice(project)}</p>
  </section>

  <section class="counts stack">
    <div class="row">
      <h2 class="grow">
        <span class="figures" data-labelled>{number(project.labelled)}</span> of {count(
          project.rows,
          'row',
        )} labelled
      </h2>
      {#if project.parked > 0}
        <button class="link small" onclick={() => app.change({ type: 'revisit' })}>
          Decide {number(project.parked)} put aside
        </button>
      {/if}
    </div>
    <div class="list">
      <Counts counts={project.classes.map(({ name, labels }) => ({ name, count: labels }))} />
    </div>
  </section>

  <section><ModelStatus {project} onchange={onchangemethod} /></section>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  section {
    padding: 12px 20px;
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  .quality {
    padding-top: 18px;
  }

  h2 .small {
    margin-left: 4px;
    font-weight: 400;
  }

  .reading strong {
    margin-right: 6px;
    font-size: 32px;
    letter-spacing: -0.025em;
    line-height: 1.3;
  }

  .advice {
    min-height: 57px;
    margin-top: 8px;
    font-size: 13px;
  }

  .counts {
    flex: 1;
    gap: 6px;
    min-height: 96px;
  }

  .counts .row {
    min-height: 24px;
  }

  .list {
    margin-right: -14px;
    padding-right: 14px;
    overflow-y: auto;
  }
</style>
