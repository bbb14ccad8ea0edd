<!-- What the shares are broken down by, and weighted with. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { breakdowns, isSame, titleOf } from './breakdowns';

  const { project }: { project: ProjectView } = $props();

  const offers = query(() => ({ type: 'columnOffers' }), { watch: () => project.rows });
  const all = $derived(breakdowns(project, offers.reply));
  const weights = $derived([...new Set([...(offers.reply?.weights ?? []), project.tables.weight])]);

  /** A column that is refused leaves the field as it was. */
  async function weigh(field: HTMLSelectElement): Promise<void> {
    const weight = field.value === '' ? null : +field.value;
    await openProject.change({ type: 'setTables', ...project.tables, weight });
    field.value = `${project.tables.weight ?? ''}`;
  }
</script>

{#if all.length > 0}
  <select
    name="by"
    aria-label={t('results-break-down')}
    bind:value={
      () => all.findIndex((by) => isSame(by, navigation.by)),
      (at) => (navigation.by = all[at] ?? null)
    }
  >
    <option value={-1}>{t('results-overall')}</option>
    {#each all as by, at (at)}
      <option value={at}>{t('results-by', { by: titleOf(project, by) })}</option>
    {/each}
  </select>
{/if}
{#if weights.some((column) => column !== null)}
  <select
    name="weight"
    aria-label={t('results-weights')}
    value={`${project.tables.weight ?? ''}`}
    onchange={(event) => weigh(event.currentTarget)}
  >
    <option value="">{t('results-unweighted')}</option>
    {#each weights.filter((column) => column !== null) as column (column)}
      <option value={`${column}`}>
        {t('results-weighted-by', { column: project.columns[column] ?? '' })}
      </option>
    {/each}
  </select>
{/if}

<style>
  select {
    width: auto;
    max-width: 240px;
  }
</style>
