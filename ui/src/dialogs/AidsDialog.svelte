<!-- What is shown with each document, and how large. -->
<script lang="ts">
  import type { ProjectView } from '../api';
  import ColumnTicks from '../parts/ColumnTicks.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import TextSize from '../parts/TextSize.svelte';
  import { app } from '../state.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let context = $state([...project.context]);
  // svelte-ignore state_referenced_locally
  let words = $state(project.highlight.join(', '));

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const highlight = words.split(/[,;،，、]/).map((word) => word.trim());
    if (await app.change({ type: 'setAids', context, highlight })) app.closeDialog();
  }
</script>

<Dialog title="Context and highlights" width={560}>
  <form id="aids" class="stack" onsubmit={apply}>
    <label class="field">
      <strong>Words to highlight</strong>
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" dir="auto" placeholder="refund, money back" autofocus bind:value={words} />
      <span class="small">Put commas between them. The start of a word is enough.</span>
    </label>
    <ColumnTicks {project} title="Columns to show above the text" bind:columns={context} />
    <TextSize />
  </form>

  {#snippet actions()}
    <span class="grow small">These are for your eyes. The machine reads only the text.</span>
    <button onclick={() => app.closeDialog()}>Cancel</button>
    <button class="primary" form="aids">Apply</button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 16px;
  }
</style>
