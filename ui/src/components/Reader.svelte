<!-- A row in full: its context, and its text. -->
<script lang="ts">
  import type { FullRow } from '../api';
  import { t } from '../i18n';
  import Marked from './Marked.svelte';

  const {
    row,
    words,
    small = false,
  }: { row: FullRow; words: string[]; small?: boolean } = $props();
</script>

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
<p class={['text selectable', { long: row.text.length > 300, beside: small }]} dir="auto">
  <Marked text={row.text} {words} />
</p>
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

  .long {
    font-size: calc(16.5px * var(--text-scale));
  }

  .beside {
    font-size: calc(15px * var(--text-scale));
  }
</style>
