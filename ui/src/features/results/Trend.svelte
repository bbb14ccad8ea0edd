<!-- Some of the classes' shares through time. The app draws the lines, and the page names them. -->
<script lang="ts">
  import { query } from '../../api';
  import type { By, ResultTable } from '../../api';
  import { frameOf } from '../../components/frame';
  import { COLOURS, tint } from '../../components/labels';
  import { t } from '../../i18n';
  import { appearance } from '../../state/appearance.svelte';

  interface Props {
    table: ResultTable;
    by: By;
    /** Places among the table's lines: those to begin with, and those that the person has chosen. */
    usual: number[];
    drawn: number[] | null;
  }

  let { table, by, usual, drawn = $bindable() }: Props = $props();

  const HEIGHT = 260;
  let width = $state(0);
  const lines = $derived(drawn ?? usual);
  const chart = query(
    () => (width > 0 ? { type: 'resultsChart', by, lines, frame: frameOf(width, HEIGHT) } : null),
    { watch: () => appearance.theme, paced: true, optional: true },
  );

  function toggle(place: number): void {
    drawn = lines.includes(place) ? lines.filter((other) => other !== place) : [...lines, place];
  }
</script>

<section class="card">
  <div
    class="plot"
    role="img"
    aria-label={t('results-trend')}
    style:height="{HEIGHT}px"
    bind:clientWidth={width}
  >
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- only numbers and dates, drawn by the app -->
    {@html chart.reply ?? ''}
  </div>
  <div class="key" role="group" aria-label={t('results-lines-drawn')} style:max-height="{HEIGHT}px">
    {#each table.lines as { name }, place (place)}
      {const index = $derived(lines.indexOf(place))}
      <label class="row" style:--accent={index < 0 ? undefined : tint(index)}>
        <input
          type="checkbox"
          checked={index >= 0}
          disabled={index < 0 && lines.length >= COLOURS.length}
          onchange={() => toggle(place)}
        />
        <bdi class="clip" title={name}>{name}</bdi>
      </label>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 240px;
    gap: 12px;
    padding: 12px 8px 8px 12px;
  }

  .plot :global(svg) {
    position: absolute;
  }

  .plot :global(text) {
    font-family: inherit;
  }

  .key {
    overflow-y: auto;
    font-size: 13px;
  }

  label {
    gap: 8px;
    min-height: 25px;
    cursor: pointer;
  }
</style>
