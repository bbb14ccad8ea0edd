<!-- Changing the model or strategy midway. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { hasCheck } from '../advice';
  import { ask } from '../api';
  import type { Choices, ProjectView } from '../api';
  import { downloadSize } from '../method';
  import Dialog from '../parts/Dialog.svelte';
  import MethodPicker from '../parts/MethodPicker.svelte';
  import { app } from '../state.svelte';

  const { project }: { project: ProjectView } = $props();

  let choices = $state.raw<Choices | null>(null);
  // svelte-ignore state_referenced_locally
  let method = $state({ ...project.method });

  const megabytes = $derived(choices && downloadSize(choices, method.representation));

  onMount(async () => {
    if (!(await app.attempt(async () => (choices = await ask({ type: 'choices' }, 'choices'))))) {
      app.dialog = null;
    }
  });

  async function apply(): Promise<void> {
    if (await app.change({ type: 'setMethod', method, download: megabytes !== null }))
      app.closeDialog();
  }
</script>

{#if choices}
  <Dialog title="Model and strategy">
    <MethodPicker
      {choices}
      searching={project.find !== null}
      several={project.several}
      bind:method
    />

    {#snippet actions()}
      <span class="grow muted">
        All your labels are kept{hasCheck(project) ? ', but a change ends the final check' : ''}.
      </span>
      <button onclick={() => app.closeDialog()}>Cancel</button>
      <button class="primary" onclick={apply}>
        {megabytes === null ? 'Apply' : `Apply and download ${megabytes} MB`}
      </button>
    {/snippet}
  </Dialog>
{/if}
