<!-- How the file was read, for the person to change. Only what its format has is offered. -->
<script lang="ts">
  import type { Preview } from '../api';
  import { app } from '../state.svelte';
  import type { Source } from '../state.svelte';

  interface Props {
    source: Source;
    preview: Preview | null;
    /** With no preview, whether the layout is what is wrong. Otherwise it is the encoding. */
    layout?: boolean;
  }

  const { source, preview, layout = false }: Props = $props();

  type Options = [id: string, name: string][];
  const separators: Options = [
    ['comma', 'Commas'],
    ['semicolon', 'Semicolons'],
    ['tab', 'Tabs'],
    ['bar', 'Vertical bars'],
    ['line', 'A document a line'],
    ['paragraph', 'A document a paragraph'],
  ];
  const headerRows: Options = $derived(
    Array.from({ length: 31 + (preview?.headerRow ?? 0) }, (_, row) => [
      `${row}`,
      row ? `Row ${row}` : 'None',
    ]),
  );

  /** A choice that fails leaves the preview as it was, so the field goes back too. */
  async function reread(
    field: HTMLSelectElement,
    was: string,
    change: Partial<Source>,
  ): Promise<void> {
    await app.open(source.paths, { ...source, ...change }, app.purpose);
    field.value = was;
  }
</script>

{#snippet choice(
  title: string,
  value: string,
  options: Options,
  change: (id: string) => Partial<Source>,
)}
  <label class="row small">
    {title}
    <select
      aria-label={title}
      {value}
      onchange={({ currentTarget: field }) => reread(field, value, change(field.value))}
    >
      {#each options as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<div>
  {#if preview?.sheet}
    {@render choice(
      preview.format === 'JSON' ? 'List' : 'Sheet',
      preview.sheet,
      preview.sheets.map((name) => [name, name]),
      (sheet) => ({ sheet, headerRow: null }),
    )}
  {/if}
  {#if preview?.separator}
    {@render choice('Divided by', preview.separator, separators, (separator) => ({
      separator,
      headerRow: null,
    }))}
  {/if}
  {#if preview && preview.headerRow !== null}
    {@render choice('Column names', `${preview.headerRow}`, headerRows, (row) => ({
      headerRow: +row,
    }))}
  {/if}
  {#if layout}
    {@render choice(
      'Divided by',
      source.separator ?? '',
      [['', 'As detected'], ...separators],
      (id) => ({ separator: id || null }),
    )}
    {@render choice(
      'Column names',
      `${source.headerRow ?? ''}`,
      [['', 'As detected'], ...headerRows],
      (row) => ({ headerRow: row ? +row : null }),
    )}
  {:else if !preview || preview.hasEncoding}
    {@render choice(
      'Encoding',
      source.encoding ?? 'utf-8',
      app.welcome?.encodings ?? [],
      (encoding) => ({ encoding }),
    )}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 22px;
  }

  div:not(:has(label)) {
    display: none;
  }

  label {
    gap: 8px;
    white-space: nowrap;
  }

  select {
    width: auto;
    max-width: 260px;
    height: 30px;
    color: var(--text);
    font-size: 13px;
  }
</style>
