<!-- How the file was read, for the person to change. Only what its format has is offered. -->
<script lang="ts">
  import type { Preview } from '../../api';
  import { inWords, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import type { Source } from '../../state/navigation.svelte';

  interface Props {
    source: Source;
    preview: Preview | null;
    /** With no preview, whether the layout is what is wrong. Otherwise it is the encoding. */
    layout?: boolean;
    onchange: (source: Source) => Promise<unknown>;
  }

  const { source, preview, layout = false, onchange }: Props = $props();

  type Options = [id: string, name: string][];
  const separators: Options = [
    ['comma', t('import-commas')],
    ['semicolon', t('import-semicolons')],
    ['tab', t('import-tabs')],
    ['bar', t('import-vertical-bars')],
    ['line', t('import-document-line')],
    ['paragraph', t('import-document-paragraph')],
  ];
  const headerRows: Options = $derived(
    Array.from({ length: 31 + (preview?.headerRow ?? 0) }, (_, row) => [
      `${row}`,
      row ? t('common-row', { row }) : t('import-none'),
    ]),
  );

  /** A choice that fails leaves the preview as it was, so the field goes back too. */
  async function reread(
    field: HTMLSelectElement,
    was: string,
    change: Partial<Source>,
  ): Promise<void> {
    await onchange({ ...source, ...change });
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
      preview.sheetsAreLists ? t('import-list') : t('import-sheet'),
      preview.sheet,
      preview.sheets.map((name) => [name, name]),
      (sheet) => ({ sheet, headerRow: null }),
    )}
  {/if}
  {#if preview?.separator}
    {@render choice(t('import-divided-by'), preview.separator, separators, (separator) => ({
      separator,
      headerRow: null,
    }))}
  {/if}
  {#if preview && preview.headerRow !== null}
    {@render choice(t('import-column-names'), `${preview.headerRow}`, headerRows, (row) => ({
      headerRow: +row,
    }))}
  {/if}
  {#if layout}
    {@render choice(
      t('import-divided-by'),
      source.separator ?? '',
      [['', t('import-as-detected')], ...separators],
      (id) => ({ separator: id || null }),
    )}
    {@render choice(
      t('import-column-names'),
      `${source.headerRow ?? ''}`,
      [['', t('import-as-detected')], ...headerRows],
      (row) => ({ headerRow: row ? +row : null }),
    )}
  {:else if !preview || preview.hasEncoding}
    {@render choice(
      t('import-encoding'),
      source.encoding ?? 'utf-8',
      home.welcome?.encodings.map(([id, name]) => [id, inWords(name)]) ?? [],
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
