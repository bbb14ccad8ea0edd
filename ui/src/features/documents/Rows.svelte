<!-- A list of any length, of which only the rows in sight exist. Key it by the list. -->
<script lang="ts">
  import { query } from '../../api';
  import type { List, ListedRow, ProjectView } from '../../api';
  import { t } from '../../i18n';
  import Row from './Row.svelte';
  import { between, includes, toggled } from './selection';
  import type { Stretches } from './selection';

  interface Props {
    project: ProjectView;
    list: List;
    words: string[];
    stretches: Stretches;
    /** The first selected row, once it has been fetched. */
    current: ListedRow | undefined;
  }

  let { project, list, words, stretches = $bindable(), current = $bindable() }: Props = $props();

  const ROW = 58;
  /** Engines refuse much taller elements, so beyond this a pixel of scrolling stands for several. */
  const TALLEST = 8_000_000;
  /** Rows fetched beyond each edge. */
  const SPARE = 40;

  let frame: HTMLElement;
  let height = $state(0);
  /** In pixels of the whole list, however tall. */
  let top = $state(0);
  let cursor = $state(0);
  let anchor = 0;
  let asked = { from: 0, to: -1 };
  let scrolledTo = 0;
  let currentPlace = -1;

  const whole = $derived(list.rows * ROW);
  const scale = $derived(whole > TALLEST ? (whole - height) / (TALLEST - height) : 1);
  const first = $derived(Math.floor(top / ROW));
  const end = $derived(Math.min(list.rows, first + Math.ceil(height / ROW) + 1));
  const places = $derived(Array.from({ length: Math.max(0, end - first) }, (_, n) => first + n));

  /** The places to fetch, which move only when those in sight come near their edge. */
  const span = $derived.by(() => {
    const [low, high] = [Math.max(0, first - SPARE / 2), Math.min(list.rows, end + SPARE / 2)];
    if (low < asked.from || high > asked.to + 1)
      asked = { from: Math.max(0, first - SPARE), to: end + SPARE };
    return asked;
  });
  const fetched = query(
    () => ({
      type: 'listed',
      selection: { list: list.list, stretches: between(span.from, span.to) },
    }),
    { watch: () => project.version, paced: true },
  );
  const rowAt = (place: number): ListedRow | undefined =>
    fetched.reply?.[place - (fetched.answered?.selection.stretches[0]?.[0] ?? 0)];
  $effect(() => {
    const place = stretches[0]?.[0] ?? -1;
    const row = rowAt(place);
    // It stays when it scrolls out of sight, but a key must never label the row before.
    if (row || place !== currentPlace) [current, currentPlace] = [row, place];
  });

  function scrollTo(pixels: number): void {
    top = Math.max(0, Math.min(pixels, whole - height));
    frame.scrollTop = top / scale;
    scrolledTo = frame.scrollTop;
  }

  function onscroll(): void {
    if (frame.scrollTop !== scrolledTo) top = Math.max(0, (scrolledTo = frame.scrollTop) * scale);
  }

  /** The wheel moves as far in a long list as in a short one. */
  function onwheel(event: WheelEvent): void {
    if (scale === 1) return;
    event.preventDefault();
    scrollTo(top + event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : ROW));
  }

  function move(to: number, how: 'only' | 'extend' | 'toggle' | 'pass'): void {
    cursor = Math.max(0, Math.min(to, list.rows - 1));
    if (how === 'only' || how === 'toggle') anchor = cursor;
    if (how === 'toggle') stretches = toggled(stretches, cursor);
    else if (how !== 'pass') stretches = between(anchor, cursor);
    scrollTo(Math.max(Math.min(top, cursor * ROW), (cursor + 1) * ROW - height));
  }

  export function focus(): void {
    frame.focus();
  }

  export function select(chosen: Stretches): void {
    stretches = chosen;
    focus();
  }

  export function step(): void {
    move((stretches[0]?.[0] ?? cursor) + 1, 'only');
    focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const [page, control] = [Math.floor(height / ROW), event.ctrlKey || event.metaKey];
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: list.rows,
      Home: -list.rows,
    };
    const by = steps[event.key];
    if (by !== undefined) move(cursor + by, event.shiftKey ? 'extend' : control ? 'pass' : 'only');
    else if (event.key === ' ') move(cursor, 'toggle');
    else if (event.key === 'Escape') move(cursor, 'only');
    else if (control && event.code === 'KeyA') stretches = [[0, list.rows]];
    else return;
    event.preventDefault();
  }

  function onclick(event: MouseEvent): void {
    const target = event.target as Element;
    const place = target.closest<HTMLElement>('[data-place]')?.dataset.place;
    const toggles = event.ctrlKey || event.metaKey || target.closest('[data-tick]');
    if (place) move(+place, event.shiftKey ? 'extend' : toggles ? 'toggle' : 'only');
  }
</script>

<div
  class="frame"
  role="listbox"
  tabindex="0"
  aria-label={t('documents-list')}
  aria-multiselectable="true"
  aria-activedescendant={places.includes(cursor) ? `place-${cursor}` : undefined}
  bind:this={frame}
  bind:clientHeight={height}
  {onscroll}
  {onwheel}
  {onkeydown}
  {onclick}
>
  <div role="presentation" style:height="{Math.min(whole, TALLEST)}px">
    <div class="sight" role="presentation" style:height="{Math.min(height, whole)}px">
      <div role="presentation" style:transform="translateY({Math.round(first * ROW - top)}px)">
        {#each places as place (place)}
          {const selected = $derived(includes(stretches, place))}
          <div
            id="place-{place}"
            class={['option', { cursor: place === cursor }]}
            role="option"
            data-place={place}
            aria-selected={selected}
            aria-posinset={place + 1}
            aria-setsize={list.rows}
            style:height="{ROW}px"
          >
            <Row classes={project.classes} listed={rowAt(place)} {words} ticked={selected} />
          </div>
        {/each}
      </div>
    </div>
  </div>
</div>

<style>
  /* Square, since clipping to rounded corners more than doubles the time to draw a frame. */
  .frame {
    border: 1px solid var(--line);
    background: var(--surface);
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline: none;
  }

  .sight {
    position: sticky;
    top: 0;
    overflow: clip;
  }

  .option {
    display: flex;
    align-items: center;
    gap: 12px;
    padding-right: 16px;
    border-bottom: 1px solid var(--line);
  }

  .option[aria-selected='true'] {
    background: var(--accent-soft);
  }

  .frame:focus-visible .cursor {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
