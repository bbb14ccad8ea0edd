<script lang="ts">
  import type { ProjectView } from '../../api';
  import { showHistory } from '../../commands';
  import { isPlain, spelled } from '../../keys';
  import Chooser from '../../parts/Chooser.svelte';
  import { app } from '../../state.svelte';
  import Document from './Document.svelte';
  import Errand from './Errand.svelte';
  import Known from './Known.svelte';
  import Side from './Side.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let marking = $state(project.find !== null && project.last === null);

  /** A press that comes before the next document does cannot have been meant for it. */
  function decide(label: number[] | null): void {
    if (project.document && !app.saving) {
      void app.log({ type: 'decide', row: project.document.row, label });
    }
  }

  /** Puts the document aside, or if it is being asked about again, confirms its label. */
  function pass(): void {
    decide(project.document?.earlier?.[0] ?? null);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowRight' || marking || !isPlain(event)) return;
    event.preventDefault();
    pass();
  }
</script>

<svelte:window {onkeydown} />

<main class="sided">
  <section class="work stack">
    {#if marking && project.find !== null}
      <Known {project} find={project.find} ondone={() => (marking = false)} />
    {:else}
      <Document {project} />
      <Chooser
        {project}
        subject={project.document?.row ?? null}
        initial={project.document?.earlier?.[0]}
        onchoose={decide}
      />
    {/if}
    <div class="row steps">
      <button class="quiet" disabled={!project.last} onclick={() => app.step('undo')}>
        Undo <kbd>{spelled('Ctrl+Z')}</kbd>
      </button>
      {#if project.undone}
        <button class="quiet" title={project.undone.what} onclick={() => app.step('redo')}>
          Redo
        </button>
      {/if}
      <p class="last row grow small" role="status">
        {#if project.last}
          <strong class={['clip', { short: project.last.excerpt }]} dir="auto">
            {project.last.what}
          </strong>
          <span class="clip" dir="auto">{project.last.excerpt}</span>
        {/if}
      </p>
      {#if project.labelled > 0}<button class="quiet" onclick={showHistory}>History</button>{/if}
      <button class="quiet" disabled={!project.document || marking} onclick={pass}>
        {project.document?.earlier ? 'Keep as it is' : 'Decide later'} <kbd>→</kbd>
      </button>
    </div>
  </section>
  {#if project.blind}<Errand {project} />{:else}<Side {project} />{/if}
</main>

<style>
  .work {
    gap: 12px;
    width: 100%;
    max-width: 1000px;
    max-height: 900px;
    margin: auto;
    height: 100%;
    padding: 20px 20px 12px;
  }

  .steps {
    gap: 2px;
  }

  .last {
    padding: 0 6px;
  }

  .short {
    flex: none;
    max-width: 60%;
  }
</style>
