<!-- Beside the document: how good the labels are, what to do next, and the counts. -->
<script lang="ts">
  import { advice } from '../../advice';
  import type { ProjectView } from '../../api';
  import Counts from '../../parts/Counts.svelte';
  import Curve from '../../parts/Curve.svelte';
  import Figure from '../../parts/Figure.svelte';
  import Target from '../../parts/Target.svelte';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';
  import ModelStatus from './ModelStatus.svelte';

  const { project }: { project: ProjectView } = $props();
  const toQuality = $derived(
    project.next.type !== 'goOn' && ['estimated', 'measured'].includes(project.quality.type),
  );
</script>

<aside data-settled={project.settled}>
  <section class="quality">
    <Figure quality={project.quality} />
    <Curve {project} />
    <p class={['advice', { caution: project.failure }]}>{project.failure ?? advice(project)}</p>
    {#if project.outdatedChecks > 0}
      <p class="caution outdated">
        {count(project.outdatedChecks, 'random check is', 'random checks are')} older than your newest
        class, so the estimate may be off.
        <button
          class="link"
          onclick={() => app.change({ type: 'revisit', pile: 'outdatedChecks' })}
        >
          Look again
        </button>
      </p>
    {/if}
    <div class="row">
      <Target {project} />
      <span class="grow"></span>
      {#if toQuality}
        <button class="link" onclick={() => (app.screen = { name: 'quality' })}>
          {project.next.type === 'check' ? 'Go to the final check' : 'Go to Quality'}
        </button>
      {:else if project.checkOutdated}
        <span class="small">Your final check is out of date.</span>
      {/if}
    </div>
  </section>

  <section class="counts stack">
    <div class="row">
      <h2 class="grow">
        <span class="figures" data-labelled>{number(project.labelled)}</span> of {count(
          project.rows,
          'row',
        )}
        {project.find === null ? 'labelled' : 'read'}
      </h2>
      <button class="link" onclick={() => (app.dialog = 'classes')}>Edit classes…</button>
    </div>
    {#if project.parked > 0 || project.bulk > 0}
      <div class="row small">
        {#if project.bulk > 0}<span>{number(project.bulk)} more in bulk</span>{/if}
        {#if project.parked > 0}
          <button class="link" onclick={() => app.change({ type: 'revisit', pile: 'parked' })}>
            Decide {number(project.parked)} put aside
          </button>
        {/if}
      </div>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="list" tabindex="0">
      <Counts counts={project.classes.map((one) => ({ ...one, count: one.labels }))} />
    </div>
  </section>

  <section><ModelStatus {project} onchange={() => (app.dialog = 'method')} /></section>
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

  .advice {
    min-height: 57px;
    margin: 8px 0 6px;
    font-size: 13px;
  }

  .outdated {
    margin-bottom: 8px;
    padding-block: 5px;
    font-size: 12px;
  }

  .counts {
    flex: 1;
    gap: 6px;
    min-height: 96px;
  }

  .counts .row {
    min-height: 24px;
  }

  .counts .row:first-child .link {
    font-size: 13px;
  }

  .list {
    margin-right: -14px;
    padding-right: 14px;
    overflow-y: auto;
  }
</style>
