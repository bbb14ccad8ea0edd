<!-- The live curve. The app draws it; the page gives it a size and colours, and a tooltip. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ChartPoint, Measure, ProjectView } from '../../api';
  import { frameOf } from '../../components/frame';
  import { t } from '../../i18n';
  import { appearance } from '../../state/appearance.svelte';

  const { project, large = false }: { project: ProjectView; large?: boolean } = $props();

  const titles: Record<Measure, string> = {
    accuracyPlus: t('quality-curve-accuracy'),
    estimate: t('quality-curve-estimate'),
    shareLabelled: t('quality-curve-share'),
    finds: t('quality-curve-finds'),
  };

  let width = $state(0);
  let height = $state(0);

  let hovered = $state.raw<ChartPoint | null>(null);
  const drawn = query(
    () => (width > 0 && height > 0 ? { type: 'chart', frame: frameOf(width, height) } : null),
    {
      // A label alone changes nothing here until its round has finished.
      watch: () => [
        project.quality,
        project.target,
        project.settled && [project.labelled, project.tuning?.tunedAt],
        appearance.theme,
      ],
      paced: true,
      // It fails only when the project has just been closed.
      optional: true,
    },
  );
  const chart = $derived(drawn.reply);
  const caption = $derived.by(() => {
    if (chart?.shows === 'finds') return t('quality-documents-read');
    const checked = chart?.shows === 'estimate' && project.quality.type === 'checked';
    if (checked) return t('quality-axis-checked');
    return chart?.marks.length ? t('quality-axis-trained') : t('quality-labels-given');
  });

  function describe({ value, labels, band }: ChartPoint): string {
    if (chart?.shows === 'finds') return t('quality-point-finds', { found: value, read: labels });
    return band
      ? t('quality-point-band', { value, labels, low: band[0], high: band[1] })
      : t('quality-point', { value, labels });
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
    aria-label={titles[chart?.shows ?? 'shareLabelled']}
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
    {hovered ? describe(hovered) : caption}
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
