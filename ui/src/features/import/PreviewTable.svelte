<!-- The file's first rows as they were read, with a tick on each text column. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import type { Preview, Roles } from '../../api';

  interface Props {
    preview: Preview;
    /** The first rows, which may have been cleaned. */
    rows: string[][];
    roles: Roles;
  }

  let { preview, rows, roles = $bindable() }: Props = $props();
  let frame: HTMLElement;

  // A survey's open question may be its fortieth column.
  onMount(() =>
    frame.querySelector('th.text')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  );

  function toggle(name: string): void {
    const wanted = (column: string): boolean => roles.text.includes(column) !== (column === name);
    roles.text = preview.columns.filter(wanted);
    if (roles.labels === name) roles.labels = null;
    if (roles.truth === name) roles.truth = null;
  }
</script>

<div class="card" bind:this={frame}>
  <table>
    <thead>
      <tr>
        {#each preview.columns as name, column (name)}
          {const label = $derived(preview.columnLabels[column])}
          <th class={{ text: roles.text.includes(name) }}>
            <label class="row">
              <input
                type="checkbox"
                checked={roles.text.includes(name)}
                onchange={() => toggle(name)}
              />
              <bdi class="clip" title={name}>{name}</bdi>
            </label>
            {#if label}<bdi class="clip small" title={label}>{label}</bdi>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as cells, row (row)}
        <tr>
          {#each preview.columns as name, column (name)}
            <td class={['clip', { text: roles.text.includes(name) }]} dir="auto">
              {cells[column]}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: 0 1 auto;
    min-height: 110px;
    overflow: auto;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 13px;
  }

  th,
  td {
    max-width: 620px;
    padding: 7px 14px;
    border-bottom: 1px solid var(--line);
  }

  th {
    position: sticky;
    top: 0;
    padding-block: 10px;
    background: var(--sunken);
    font-weight: 620;
    text-align: start;
    vertical-align: top;
  }

  th > bdi {
    display: block;
    max-width: 360px;
    margin-top: 2px;
    font-weight: 400;
  }

  label {
    gap: 8px;
    cursor: pointer;
  }

  td {
    color: var(--muted);
  }

  th.text {
    background: var(--accent-soft);
    color: var(--accent);
  }

  td.text {
    color: var(--text);
  }
</style>
