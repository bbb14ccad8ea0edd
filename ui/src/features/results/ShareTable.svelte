<!-- A line for each class and a column for each group. Every figure leads to its rows. -->
<script lang="ts">
  import type { By, Difference, Interval, ResultGroup, ResultLine, ResultTable } from '../../api';
  import { number, percent, range, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  const { table, by }: { table: ResultTable; by: By | null } = $props();

  const MARKS: Record<Difference, [string, string]> = {
    higher: ['▲', t('results-higher')],
    lower: ['▼', t('results-lower')],
  };

  const isOverall = $derived(table.groups.length === 0);
  /** The bars of a table all have one scale. */
  const longest = $derived(
    table.lines
      .flatMap(({ overall, cells }) => [overall?.high, ...cells.map((cell) => cell?.share.value)])
      .reduce((most: number, share) => Math.max(most, share ?? 0), 0.01),
  );
  const across = (share: number): string => `${Math.min(100, (100 * share) / longest)}%`;

  function show(line: ResultLine, group?: ResultGroup): void {
    const within = by && group ? ([by, group.name] satisfies [By, string]) : null;
    navigation.browse({
      class: line.class,
      heading: line.class === null ? line.name : null,
      within,
    });
  }
</script>

{#snippet figure(
  line: ResultLine,
  share: Interval | null,
  difference?: Difference | null,
  group?: ResultGroup,
)}
  <td class={difference}>
    {#if share}
      <button class="quiet" title={t('results-show-rows')} onclick={() => show(line, group)}>
        <strong>
          {percent(share.value, isOverall ? 1 : 0)}
          {#if difference}<span role="img" aria-label={MARKS[difference][1]}>
              {MARKS[difference][0]}
            </span>{/if}
        </strong>
        <span class="track">
          <span class="bar" style:width={across(share.value)}></span>
          {#if isOverall && share.low < share.high}
            <span
              class="interval"
              style:left={across(share.low)}
              style:width={across(share.high - share.low)}
            ></span>
          {/if}
        </span>
        <span class="small ends">
          {share.low < share.high ? range(share, isOverall ? 1 : 0) : ''}
        </span>
      </button>
    {:else}
      <span class="muted">–</span>
    {/if}
  </td>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class={['card', { overall: isOverall }]}
  aria-label={t('results-heading-shares')}
  tabindex="0"
>
  <table class="figures" data-groups={table.groups.length} style:--groups={table.groups.length}>
    <thead>
      <tr>
        <th>{t('common-class')}</th>
        <th>
          <span class="two-lines">{t('results-all-rows')}</span>
          <span class="small">{t('results-rows', { rows: table.rows })}</span>
        </th>
        {#each table.groups as { name, rows }, at (at)}
          <th title={name}>
            <bdi class="two-lines">{name || t('results-no-value')}</bdi>
            <span class="small">{t('results-rows', { rows })}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.lines as line, place (place)}
        <tr class={{ nested: line.nested, heading: line.class === null }}>
          <th scope="row">
            <bdi
              class="two-lines"
              title={line.code === null
                ? line.name
                : t('results-coded', {
                    name: line.name,
                    code: number(line.code, { useGrouping: false }),
                  })}
            >
              {line.name}
            </bdi>
          </th>
          {@render figure(line, line.overall)}
          {#each line.cells as cell, at (at)}
            {@render figure(line, cell?.share ?? null, cell?.difference, table.groups[at])}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    max-height: max(300px, 100vh - 190px);
    overflow: auto;
  }

  /* The columns are equally wide, or else their bars could not be compared. */
  table {
    width: 100%;
    min-width: calc(240px + 104px * (var(--groups) + 1));
    table-layout: fixed;
    border-spacing: 0;
  }

  th {
    position: sticky;
    padding: 4px 10px;
    background: var(--surface);
    font-weight: 400;
    text-align: start;
  }

  thead th {
    z-index: 2;
    top: 0;
    padding-block: 10px 6px;
    border-bottom: 1px solid var(--line);
    font-weight: 620;
    vertical-align: bottom;
  }

  thead .small {
    display: block;
    font-weight: 400;
    white-space: nowrap;
  }

  th:first-child {
    z-index: 1;
    left: 0;
    width: 240px;
    padding-left: 20px;
  }

  thead th:first-child {
    z-index: 3;
  }

  .heading th {
    font-weight: 620;
  }

  .nested th:first-child {
    padding-left: 38px;
  }

  td {
    padding: 1px 0;
  }

  td > .muted {
    padding: 0 10px;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    width: 100%;
    padding-block: 3px;
    outline-offset: -2px;
    line-height: 1.25;
    text-align: start;
    white-space: nowrap;
  }

  .overall button {
    grid-template-columns: 54px minmax(0, 1fr) 120px;
    gap: 14px;
    min-height: 28px;
    padding-right: 20px;
    text-align: end;
  }

  .track {
    position: relative;
    height: 4px;
  }

  .overall .track {
    height: 16px;
  }

  .bar {
    position: absolute;
    inset: 0 auto 0 0;
    border-radius: 2px;
    background: var(--accent);
    opacity: 0.75;
  }

  .nested .bar {
    opacity: 0.45;
  }

  .interval {
    position: absolute;
    top: 7px;
    height: 2px;
    background: var(--text);
  }

  .ends {
    font-weight: 400;
  }

  .higher {
    background: var(--accent-soft);
  }

  .lower {
    background: var(--warn-soft);
  }
</style>
