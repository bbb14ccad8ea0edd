<!-- A row in full: its context, and its text. -->
<script lang="ts">
  import type { FullRow } from '../api';
  import { t } from '../i18n';
  import Marked from './Marked.svelte';
  import Neighbours from './Neighbours.svelte';
  import Reference from './Reference.svelte';

  const {
    row,
    words,
    small = false,
  }: { row: FullRow; words: string[]; small?: boolean } = $props();

  const title = $derived(row.reference?.citation.title ?? '');
  const text = $derived(
    row.text.startsWith(title) ? row.text.slice(title.length).trim() : row.text,
  );
</script>

{#if row.reference}<Reference row={row.row} reference={row.reference} {words} {small} />{/if}
{#if row.passage}
  <p class="small place" dir="auto">
    {t('common-passage', { document: row.passage.document, place: row.passage.place })}
  </p>
{/if}
{#if row.context.length > 0}
  <dl class="selectable">
    {#each row.context as [name, cell] (name)}
      <div>
        <dt><bdi>{name}</bdi></dt>
        <dd><bdi>{cell || '–'}</bdi></dd>
      </div>
    {/each}
  </dl>
{/if}
{#if row.passage}<Neighbours neighbours={row.passage.before} />{/if}
<div class={{ passage: row.passage }}>
  {#if row.passage?.speaker}<strong><bdi>{row.passage.speaker}</bdi></strong>{/if}
  <p
    class={['text selectable', { long: row.text.length > 300 || row.reference, beside: small }]}
    dir="auto"
  >
    <Marked {text} {words} />
  </p>
</div>
{#if row.reference && text === ''}<p class="muted">{t('review-no-abstract')}</p>{/if}
{#if row.passage}<Neighbours neighbours={row.passage.after} />{/if}
{#if row.cut}
  <p class="small">{t('common-text-cut')}</p>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 20px;
    margin-bottom: 10px;
    font-size: calc(13px * var(--text-scale));
    overflow-wrap: anywhere;
  }

  dt,
  dd {
    display: inline;
  }

  dt {
    margin-right: 6px;
    color: var(--muted);
  }

  .text {
    font-size: calc(20px * var(--text-scale));
    line-height: 1.6;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    /* Each paragraph takes its own direction. */
    unicode-bidi: plaintext;
  }

  .place {
    margin-bottom: 8px;
  }

  .passage {
    margin-block: 10px;
    padding-inline-start: 13px;
    border-inline-start: 3px solid var(--accent);
  }

  .long {
    font-size: calc(16.5px * var(--text-scale));
  }

  .beside {
    font-size: calc(15px * var(--text-scale));
  }
</style>
