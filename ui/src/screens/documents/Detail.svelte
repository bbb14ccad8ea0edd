<!-- The selected row in full, to label or correct. -->
<script lang="ts">
  import { ask } from '../../api';
  import type { FullRow, ListedRow, ProjectView } from '../../api';
  import Chooser from '../../parts/Chooser.svelte';
  import Note from '../../parts/Note.svelte';
  import Reader from '../../parts/Reader.svelte';
  import { app } from '../../state.svelte';
  import { rowName } from '../../words';

  interface Props {
    project: ProjectView;
    listed: ListedRow;
    words: string[];
    onlabel: () => void;
    onleave: () => void;
  }

  const { project, listed, words, onlabel, onleave }: Props = $props();

  let full = $state.raw<FullRow | null>(null);

  const row = $derived(listed.row);
  const context = $derived(project.context.join());
  const isGiven = $derived(listed.source !== null && listed.source !== 'machine');
  const subject = $derived(full?.row === row && full.copies > 0 ? row : null);

  $effect(() => {
    const wanted = row;
    void context;
    void app.quietly(async () => {
      const reply = await ask({ type: 'row', row: wanted }, 'row');
      if (wanted === row) full = reply;
    });
  });

  async function mark(label: number[] | null): Promise<void> {
    if (app.saving || !(await app.log({ type: 'mark', row, label }))) return;
    if (label) onlabel();
    else onleave();
  }
</script>

{#if full}
  <div class="row" data-detail={full.row}>
    <h2 class="grow figures clip">{rowName(full)}</h2>
    {#if full.copies > 0}
      <button class="link" onclick={() => app.browse({ like: row })}>More like this</button>
    {/if}
  </div>
  {#key full.row}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="reader" tabindex="0">
      <Reader row={full} words={[...words, ...project.highlight]} small />
    </div>
    <Note row={full.row} saved={full.note} {onleave} />
  {/key}
  <button
    hidden
    data-command="note"
    onclick={() => document.querySelector<HTMLElement>('[data-note]')?.focus()}
  >
    Note
  </button>
  <div class="row">
    <h2 class="grow">{isGiven ? 'Change its label' : 'Give it a label'}</h2>
    {#if isGiven}<button class="link" onclick={() => mark(null)}>Clear and put aside</button>{/if}
  </div>
  {#if project.quality.type === 'checked'}
    <p class="caution">A change puts your final check out of date.</p>
  {:else if project.quality.type === 'checking'}
    <p class="caution">A label given here ends your final check.</p>
  {/if}
  <Chooser {project} {subject} initial={(isGiven && listed.label) || []} compact onchoose={mark} />
{/if}

<style>
  .row {
    min-height: 24px;
  }

  .reader {
    flex: 1;
    min-height: 0;
    margin-right: -12px;
    padding-right: 12px;
    overflow-y: auto;
  }
</style>
