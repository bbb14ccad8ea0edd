<!-- Changing the model or strategy midway. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { ask } from '../../api';
  import type { Choices, ProjectView } from '../../api';
  import { downloadSize } from '../../method';
  import MethodPicker from '../../parts/MethodPicker.svelte';
  import { app } from '../../state.svelte';

  const { project, onclose }: { project: ProjectView; onclose: () => void } = $props();

  let dialog: HTMLDialogElement;
  let choices = $state.raw<Choices | null>(null);
  // svelte-ignore state_referenced_locally
  let method = $state({ ...project.method });

  const megabytes = $derived(choices && downloadSize(choices, method.representation));

  onMount(async () => {
    if (await app.attempt(async () => (choices = await ask({ type: 'choices' }, 'choices')))) {
      dialog.showModal();
    } else {
      onclose();
    }
  });

  async function apply(): Promise<void> {
    await app.change({ type: 'setMethod', method, download: megabytes !== null });
    dialog.close();
  }
</script>

<dialog class="card" aria-label="Model and strategy" bind:this={dialog} {onclose}>
  <div class="body stack">
    <h1>Model and strategy</h1>
    {#if choices}<MethodPicker {choices} searching={project.find !== null} bind:method />{/if}
  </div>
  <footer class="row">
    <span class="grow muted">
      All your labels are kept{['checking', 'checked'].includes(project.quality.type)
        ? ', but a change ends the final check'
        : ''}.
    </span>
    <button onclick={() => dialog.close()}>Cancel</button>
    <button class="primary" onclick={apply}>
      {megabytes === null ? 'Apply' : `Apply and download ${megabytes} MB`}
    </button>
  </footer>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 680px;
    padding: 0;
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }

  .body {
    gap: 14px;
    padding: 20px 24px;
    overflow-y: auto;
  }

  footer {
    padding: 12px 24px;
    border-top: 1px solid var(--line);
  }
</style>
