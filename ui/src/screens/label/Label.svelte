<script lang="ts">
  import type { ProjectView, Request } from '../../api';
  import { app } from '../../state.svelte';
  import { classKey, KEYED_CLASSES } from '../../words';
  import ClassButtons from './ClassButtons.svelte';
  import ClassFinder from './ClassFinder.svelte';
  import Document from './Document.svelte';
  import Known from './Known.svelte';
  import MethodDialog from './MethodDialog.svelte';
  import Side from './Side.svelte';

  const { project }: { project: ProjectView } = $props();

  let choosingMethod = $state(false);
  // svelte-ignore state_referenced_locally
  let marking = $state(project.find !== null && project.last === null);
  /** The last change, while it is on its way to the disk. */
  let saving: Promise<unknown> | null = null;

  const names = $derived(project.classes.map(({ name }) => name));
  const keyed = $derived(names.length <= KEYED_CLASSES);
  const undoKey = navigator.userAgent.includes('Mac') ? '⌘Z' : 'Ctrl Z';

  async function send(request: Request): Promise<void> {
    saving = app.change(request);
    await saving;
    saving = null;
  }

  /** A press that comes before the next document does cannot have been meant for it. */
  function decide(chosen: number | null): void {
    if (project.document && !saving) {
      void send({ type: 'decide', row: project.document.row, class: chosen });
    }
  }

  async function undo(): Promise<void> {
    while (saving) await saving;
    if (project.last) await send({ type: 'undo' });
  }

  function onkeydown(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.value !== '';
    if (choosingMethod || marking || typing || event.repeat || event.altKey) return;
    // By position too, since some layouts need Shift for digits and others have no Z.
    const digit = /^(?:Digit)?(\d)$/.exec(/^\d$/.test(event.key) ? event.key : event.code)?.[1];
    const isZ = /^[a-z]$/i.test(event.key) ? event.key === 'z' : event.code === 'KeyZ';
    const chosen = keyed ? names.findIndex((_, index) => classKey(index) === digit) : -1;
    if (event.ctrlKey || event.metaKey) {
      if (!isZ || event.shiftKey) return;
      void undo();
    } else if (event.key === 'ArrowRight') decide(null);
    else if (chosen >= 0) decide(chosen);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<main>
  <section class="work stack">
    {#if marking && project.find !== null}
      <Known
        find={project.find}
        name={names[project.find] ?? ''}
        known={project.classes[project.find]?.labels ?? 0}
        ondone={() => (marking = false)}
      />
    {:else}
      <Document {project} />
      {#if keyed}
        <ClassButtons {names} disabled={!project.document} onchoose={decide} />
      {:else}
        <ClassFinder
          {names}
          disabled={!project.document}
          paused={choosingMethod}
          onchoose={decide}
        />
      {/if}
    {/if}
    <div class="row">
      <button class="quiet" disabled={!project.last} onclick={undo}>
        Undo <kbd>{undoKey}</kbd>
      </button>
      <p class="last row grow small" role="status">
        {#if project.last?.type === 'decision'}
          <strong class="clip" dir="auto">
            {project.last.class === null ? 'Put aside' : names[project.last.class]}
          </strong>
          <span class="clip" dir="auto">{project.last.excerpt}</span>
        {:else if project.last}
          {project.last.type === 'checkBegun' ? 'Began' : 'Ended'} the final check
        {/if}
      </p>
      <button class="quiet" disabled={!project.document || marking} onclick={() => decide(null)}>
        Decide later <kbd>→</kbd>
      </button>
    </div>
  </section>
  <Side {project} onchangemethod={() => (choosingMethod = true)} />
</main>

{#if choosingMethod}
  <MethodDialog {project} onclose={() => (choosingMethod = false)} />
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr) clamp(340px, 30vw, 520px);
    min-height: 0;
  }

  .work {
    gap: 12px;
    width: 100%;
    max-width: 1000px;
    max-height: 900px;
    margin: auto;
    height: 100%;
    padding: 20px 20px 12px;
  }

  .last strong {
    flex: none;
    max-width: 60%;
  }
</style>
