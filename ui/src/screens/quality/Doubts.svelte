<!-- The person's own labels that the model most disputes, one at a time. -->
<script lang="ts">
  import type { ProjectView, QualityView } from '../../api';
  import { app } from '../../state.svelte';
  import { number } from '../../words';

  interface Props {
    names: string[];
    project: ProjectView;
    quality: QualityView;
  }

  const { names, project, quality }: Props = $props();

  /** Rows reviewed here, the latest last, for Undo. */
  let reviewed = $state<number[]>([]);
  /** Held, so that a refit never swaps the text while it is being read. */
  let held = $state.raw<QualityView['doubts'][number] | undefined>();
  let busy = $state(false);

  const checking = $derived(project.quality.type === 'checking');

  const named = (label: number[]): string =>
    label.map((at) => names[at]).join('; ') || 'None of these';

  $effect(() => {
    held ??= quality.doubts.find(({ row }) => !reviewed.includes(row));
  });

  async function review(label: number[]): Promise<void> {
    if (!held) return;
    busy = true;
    if (await app.change({ type: 'mark', row: held.row, label })) {
      reviewed.push(held.row);
      held = undefined;
    }
    busy = false;
  }

  async function undo(): Promise<void> {
    if (await app.change({ type: 'undo' })) reviewed.pop();
  }
</script>

<div class="row">
  <p class="grow muted">
    A model trained without the document disagrees with you on these, most strongly first. Some are
    slips, and often the machine is the one that is wrong.
    {#if project.tuning?.tunedAt}
      Labels that it had a lesson on are left out; turn its learning off to see those too.
    {/if}
  </p>
  <button class="quiet" disabled={reviewed.length === 0} onclick={undo}>Undo</button>
</div>
{#if project.quality.type === 'checked' && held}
  <p class="caution">Confirming or changing a label puts your final check out of date.</p>
{/if}
{#if checking}
  <p class="nothing muted">
    Finish the final check first: these would show you the machine’s guesses.
  </p>
{:else if held}
  {const { row, text, given, suggested } = $derived(held)}
  <article class="card panel" data-doubt={row}>
    <p class="small figures">Row {number(row)}, one of {number(quality.doubtful)} disputed</p>
    {#key row}<p class="text selectable" dir="auto">{text}</p>{/key}
    <div class="row" inert={busy}>
      <button onclick={() => review(given)}>
        <span class="muted">Keep mine</span><bdi class="two-lines">{named(given)}</bdi>
      </button>
      <button onclick={() => review(suggested)}>
        <span class="muted">Change to</span><bdi class="two-lines">{named(suggested)}</bdi>
      </button>
      {#if names.length > 2 && !project.several}
        {#key row}
          <select aria-label="Another class" onchange={(e) => review([+e.currentTarget.value])}>
            <option selected disabled>Another class…</option>
            {#each names as name, index (name)}
              {#if ![...given, ...suggested].includes(index)}<option value={index}>
                  {name}
                </option>{/if}
            {/each}
          </select>
        {/key}
      {/if}
    </div>
  </article>
{:else}
  <p class="nothing muted">The machine disputes none of your labels that you have not reviewed.</p>
{/if}

<style>
  article {
    height: min(420px, 62vh);
    padding: 18px 28px 22px;
  }

  .text {
    flex: 1;
    overflow-y: auto;
    font-size: calc(18px * var(--text-scale));
    line-height: 1.6;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  article button,
  select {
    flex: 1;
    min-width: 0;
    height: 48px;
  }

  article button span {
    flex: none;
  }

  select {
    flex: 0 0 160px;
  }
</style>
