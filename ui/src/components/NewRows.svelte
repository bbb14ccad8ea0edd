<!-- The figure for the rows that were added last, and the way to the themes that are new in them. -->
<script lang="ts">
  import type { ProjectView } from '../api';
  import { t } from '../i18n';
  import { navigation } from '../state/navigation.svelte';

  const { project }: { project: ProjectView } = $props();
  const { newRows } = $derived(project);
</script>

{#if newRows}
  <p class="small" data-new-rows>
    {#if newRows.type === 'alone'}
      {t('quality-new-rows-alone', { rows: newRows.rows })}
    {:else if newRows.estimate}
      {t('quality-new-rows', {
        rows: newRows.rows,
        value: newRows.estimate.value,
        low: newRows.estimate.low,
        high: newRows.estimate.high,
      })}
    {:else}
      {t('quality-new-rows-unchecked', { rows: newRows.rows })}
    {/if}
    {#if project.canFindMore}
      <button class="link" onclick={() => (navigation.dialog = { missing: { type: 'newest' } })}>
        {t('themes-new')}
      </button>
    {/if}
  </p>
{/if}
