<!-- Whose labels a file holds, when it does not say. -->
<script lang="ts">
  import Dialog from '../parts/Dialog.svelte';
  import { app } from '../state.svelte';
  import { fileName } from '../words';

  const { path }: { path: string } = $props();

  let colleague = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void app.merge(path, colleague);
  }
</script>

<Dialog title="Whose labels are these?" width={460}>
  <form id="whose" {onsubmit}>
    <label class="field">
      <span class="muted">The name of whoever labelled <bdi>{fileName(path)}</bdi></span>
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" dir="auto" autofocus bind:value={colleague} />
    </label>
  </form>

  {#snippet actions()}
    <button onclick={() => app.closeDialog()}>Cancel</button>
    <button class="primary" form="whose" disabled={colleague.trim() === ''}>
      Take their labels
    </button>
  {/snippet}
</Dialog>
