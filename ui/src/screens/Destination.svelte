<!-- With a project open: what a new file is for. -->
<script lang="ts">
  import Option from '../parts/Option.svelte';
  import { app } from '../state.svelte';

  const purposes = [
    { id: 'addRows', title: 'Add its documents', about: 'They join this project.' },
    { id: 'addLabels', title: 'Add its labels', about: 'For texts already here.' },
    { id: 'apply', title: 'Label it', about: 'With this project’s model.' },
    { id: 'new', title: 'A new project', about: 'Leaves this one as it is.' },
  ] as const;
  const offered = $derived(
    purposes.filter(({ id }) => id !== 'apply' || app.project?.find === null),
  );
</script>

<div role="radiogroup" aria-label="What the file is for">
  {#each offered as { id, title, about } (id)}
    <Option
      group="purpose"
      {title}
      checked={app.purpose === id}
      onchoose={() => (app.purpose = id)}
    >
      {about}
    </Option>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
