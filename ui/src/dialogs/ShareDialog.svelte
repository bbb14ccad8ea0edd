<!-- Making a file for a colleague to label. -->
<script lang="ts">
  import { ask, pickDestination } from '../api';
  import type { ProjectView, SharedRows } from '../api';
  import ColumnTicks from '../parts/ColumnTicks.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Option from '../parts/Option.svelte';
  import Working from '../parts/Working.svelte';
  import { app } from '../state.svelte';
  import { asProject, besideProject, PROJECT } from '../words';

  const { project }: { project: ProjectView } = $props();

  const kinds = [
    {
      id: 'labelled',
      title: 'A blind sample of what I have labelled',
      about:
        'You see at once how far you agree. These are the harder documents, so the figure errs low.',
    },
    {
      id: 'random',
      title: 'A blind sample of all documents',
      about: 'For a figure to publish. You label the same ones when their file is back.',
    },
    { id: 'copy', title: 'A copy, to share the work', about: 'Every row, with the labels so far.' },
  ] as const;

  let colleague = $state('');
  // svelte-ignore state_referenced_locally
  let kind = $state<(typeof kinds)[number]['id']>(project.labelled > 0 ? 'labelled' : 'random');
  let count = $state(100);
  // svelte-ignore state_referenced_locally
  let columns = $state([...project.context]);
  let writing = $state(false);

  async function save(): Promise<void> {
    const name = colleague.trim().replace(/[\\/:*?"<>|]/g, ' ');
    const suggested = besideProject(project.path, `for ${name}.tagalong`);
    const path = await pickDestination('Save their file as', suggested, PROJECT);
    if (!path) return;
    const rows: SharedRows =
      kind === 'copy' ? { type: 'copy' } : { type: 'sample', count, labelled: kind === 'labelled' };
    writing = true;
    await app.attempt(async () => {
      const sharing = { colleague, columns, rows };
      app.say((await ask({ type: 'share', sharing, path: asProject(path) }, 'said')).message);
      app.closeDialog();
    });
    writing = false;
  }
</script>

<Dialog title="Give work to a colleague" width={620}>
  <div class="pair">
    <label class="field">
      <strong>Their name</strong>
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" dir="auto" autofocus bind:value={colleague} />
    </label>
    <label class="field">
      <strong>Sample size</strong>
      <select name="size" disabled={kind === 'copy'} bind:value={count}>
        {#each [10, 30, 50, 100, 200, 300, 500, 1000] as size (size)}
          <option value={size}>Up to {size}</option>
        {/each}
      </select>
    </label>
  </div>
  <div class="stack kinds" role="radiogroup" aria-label="What to give">
    {#each kinds as { id, title, about } (id)}
      <Option group="kind" {title} checked={kind === id} onchoose={() => (kind = id)}>
        {about}
      </Option>
    {/each}
  </div>
  <ColumnTicks {project} title="Columns that they may see besides the text" bind:columns />

  {#snippet actions()}
    {#if writing}
      <Working doing="Saving" />
    {:else}
      <span class="grow small">The file holds no other column, and none of your notes.</span>
      <button onclick={() => app.closeDialog()}>Cancel</button>
      <button class="primary" disabled={colleague.trim() === ''} onclick={save}>
        Save their file…
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 150px;
    gap: 12px;
  }

  .kinds {
    gap: 6px;
  }
</style>
