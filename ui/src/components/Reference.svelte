<!-- The head of a reference: its title, its authors, where it appeared, and its DOI as a link. -->
<script lang="ts">
  import { ask, attempt } from '../api';
  import type { RowId, ShownReference } from '../api';
  import { t } from '../i18n';
  import { navigation } from '../state/navigation.svelte';
  import { authorsOf, placeOf } from './citation';
  import Marked from './Marked.svelte';

  interface Props {
    row: RowId;
    reference: ShownReference;
    words: string[];
    small: boolean;
  }

  const { row, reference, words, small }: Props = $props();
  const { citation, files } = $derived(reference);
</script>

<header>
  <h2 class={['selectable', { beside: small }]} dir="auto">
    <Marked text={citation.title} {words} />
  </h2>
  <p class="selectable" dir="auto" title={citation.authors}>{authorsOf(citation)}</p>
  <p class="row">
    {#if placeOf(citation)}<span class="muted selectable" dir="auto">{placeOf(citation)}</span>{/if}
    {#if citation.doi}
      <button
        class="link"
        title={t('review-open-doi')}
        onclick={() => attempt(() => ask({ type: 'openDoi', row }))}
      >
        <span class="clip">{t('review-doi', { doi: citation.doi })}</span>
      </button>
    {/if}
    {#if files.length > 1}
      <button
        class="faint"
        title={[...new Set(files)].join('\n')}
        onclick={() => (navigation.dialog = { duplicates: { type: 'of', row } })}
      >
        {t('review-merged-from', { records: files.length })}
      </button>
    {/if}
  </p>
</header>

<style>
  header {
    margin-bottom: 10px;
    font-size: calc(13px * var(--text-scale));
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 6px;
    font-size: calc(19px * var(--text-scale));
    line-height: 1.3;
  }

  .beside {
    font-size: calc(15px * var(--text-scale));
  }

  .row {
    flex-wrap: wrap;
    gap: 0 14px;
  }

  .link {
    max-width: 100%;
    font-weight: 400;
  }
</style>
