<!-- Keeping the rows that have one value in a column. -->
<script lang="ts">
  import { query } from '../../api';
  import type { By, ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { breakdowns, isSame, titleOf } from '../results/breakdowns';

  const { project }: { project: ProjectView } = $props();

  /** Among more values than this, one is typed. */
  const MOST_LISTED = 100;

  const within = $derived(navigation.query.within);
  /** Chosen before there is a value to keep. */
  let pending = $state.raw<By | null>(null);
  const by = $derived(within?.[0] ?? pending);
  const all = $derived.by(() => {
    const groups = [...project.columns.keys()].filter((at) => !project.textColumns.includes(at));
    const usual = breakdowns(project, { groups, dates: [], weights: [] });
    return by && !usual.some((own) => isSame(own, by)) ? [...usual, by] : usual;
  });
  const key = $derived(JSON.stringify(by));
  const groups = query(
    () => (key === 'null' ? null : { type: 'groups', by: JSON.parse(key) as By }),
    {
      watch: () => project.rows,
    },
  );

  function keep(chosen: By | null, value: string | null): void {
    pending = chosen;
    const next = chosen && value !== null ? ([chosen, value] satisfies [By, string]) : null;
    if (next ?? within) navigation.query = { ...navigation.query, within: next };
  }
</script>

{#if all.length > 0}
  <select
    name="column"
    aria-label={t('documents-column')}
    bind:value={() => all.findIndex((own) => isSame(own, by)), (at) => keep(all[at] ?? null, null)}
  >
    <option value={-1}>{t('documents-any-column')}</option>
    {#each all as own, at (at)}<option value={at}>{titleOf(project, own)}</option>{/each}
  </select>
{/if}
{#if by && groups.reply && !groups.loading}
  {#if groups.reply.length > MOST_LISTED}
    <input
      type="text"
      name="value"
      dir="auto"
      aria-label={t('documents-value')}
      placeholder={t('documents-type-value')}
      bind:value={() => within?.[1] ?? '', (value) => keep(by, value || null)}
    />
  {:else}
    <select
      name="value"
      aria-label={t('documents-value')}
      bind:value={() => within?.[1] ?? null, (value) => keep(by, value)}
    >
      <option value={null}>{t('documents-any-value')}</option>
      {#each groups.reply as name (name)}<option value={name}>
          {name || t('results-no-value')}
        </option>{/each}
    </select>
  {/if}
{/if}

<style>
  select,
  input {
    flex: 0 1 170px;
  }
</style>
