<!-- The live curve. The app draws it; the page gives it a size and colours, and a tooltip. -->
<script lang="ts">
  import { ask } from '../api';
  import type { Chart, ChartPoint, Measure, ProjectView } from '../api';
  import { frameOf } from '../frame';
  import { appearance } from '../preferences.svelte';
  import { count, number, percent } from '../words';

  const { project, large = false }: { project: ProjectView; large?: boolean } = $props();

  const titles: Record<Measure, string> = {
    accuracyPlus: 'Accuracy+',
    estimate: 'Estimated accuracy+',
    shareLabelled: 'Share labelled',
    finds: 'Documents found',
  };

  let width = $state(0);
  let height = $state(0);
  let chart = $state.raw<Chart | null>(null);
  let hovered = $state.raw<ChartPoint | null>(null);
  let drawing = false;
  let outdated = false;

  /** A label alone changes nothing here until its round has finished. */
  const contents = $derived(
    JSON.stringify([
      project.quality,
      project.target,
      project.settled && project.labelled,
      project.settled && project.tuning?.tunedAt,
    ]),
  );
  const caption = $derived.by(() => {
    if (chart?.shows === 'finds') return 'Documents read';
    const checked = chart?.shows === 'estimate' && project.quality.type === 'checked';
    if (checked) return 'Labels given. The last point is the final check';
    return chart?.marks.length ? 'Labels given. At ▲ the model had a lesson' : 'Labels given';
  });

  $effect(() => {
    void [contents, appearance.theme];
    if (width > 0 && height > 0) void redraw();
  });

  /** One request at a time, and one more if anything changed meanwhile. */
  async function redraw(): Promise<void> {
    outdated = true;
    if (drawing) return;
    drawing = true;
    while (outdated) {
      outdated = false;
      const frame = frameOf(width, height);
      // It fails only when the project has just been closed.
      chart = await ask({ type: 'chart', frame }, 'chart').catch(() => null);
    }
    drawing = false;
  }

  function hover(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const nearer = (a: ChartPoint, b: ChartPoint): ChartPoint =>
      Math.abs(a.x - x) <= Math.abs(b.x - x) ? a : b;
    hovered = chart?.points.length ? chart.points.reduce(nearer) : null;
  }
</script>

<figure class={{ large }}>
  <div
    class="plot"
    role="img"
    aria-label="{titles[chart?.shows ?? 'shareLabelled']} against labels given"
    data-shows={chart?.shows}
    data-marks={chart?.marks.length}
    data-points={chart?.points.length}
    bind:clientWidth={width}
    bind:clientHeight={height}
    onpointermove={hover}
    onpointerleave={() => (hovered = null)}
  >
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- only numbers, drawn by the app -->
    {@html chart?.svg ?? ''}
    {#if hovered}
      <span class="dot" style:left="{hovered.x}px" style:top="{hovered.y}px"></span>
    {/if}
  </div>
  <figcaption class={['small figures', { hovered }]}>
    {#if hovered && chart?.shows === 'finds'}
      {number(hovered.value)} found in {number(hovered.labels)} read
    {:else if hovered}
      {percent(hovered.value, 1)}
      {#if hovered.band}({percent(hovered.band[0])} to {percent(hovered.band[1])}){/if}
      at {count(hovered.labels, 'label')}
    {:else}
      {caption}
    {/if}
  </figcaption>
</figure>

<style>
  .plot {
    position: relative;
    height: clamp(130px, 25vh, 340px);
    margin: 0 -10px 0 -4px;
  }

  .large {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .large .plot {
    flex: 1;
    min-height: 220px;
  }

  .plot :global(svg) {
    position: absolute;
  }

  .plot :global(text) {
    font-family: inherit;
  }

  .plot :global(polyline) {
    stroke-linejoin: round;
  }

  .dot {
    position: absolute;
    width: 11px;
    height: 11px;
    transform: translate(-50%, -50%);
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--surface);
  }

  figcaption {
    margin: -3px 0 0 36px;
    text-align: center;
  }

  .hovered {
    color: var(--text);
  }
</style>
