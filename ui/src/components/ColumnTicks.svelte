<!-- A tick for each column that is not the text. -->
<script lang="ts">
  import type { ProjectView } from '../api';

  interface Props {
    project: ProjectView;
    title: string;
    columns: number[];
    /** These stay ticked. */
    fixed?: number[];
  }

  let { project, title, columns = $bindable(), fixed = [] }: Props = $props();
  const others = $derived(
    [...project.columns.entries()].filter(([at]) => !project.textColumns.includes(at)),
  );
</script>

{#if others.length > 0}
  <div class="field" role="group" aria-label={title}>
    <strong>{title}</strong>
    <div class="ticks">
      {#each others as [column, name] (column)}
        <label class="card row">
          <input
            type="checkbox"
            value={column}
            disabled={fixed.includes(column)}
            bind:group={columns}
          />
          <bdi class="clip" title={name}>{name}</bdi>
        </label>
      {/each}
    </div>
  </div>
{/if}

<style>
  .ticks {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    max-height: 132px;
    overflow-y: auto;
  }

  label {
    gap: 7px;
    max-width: 260px;
    padding: 4px 10px 4px 8px;
    font-size: 13px;
    cursor: pointer;
  }
</style>
