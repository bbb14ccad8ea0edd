<!-- One disagreement at a time, with each coder's label side by side. -->
<script lang="ts">
  import type { Agreement, ProjectView } from '../../api';
  import Chooser from '../../parts/Chooser.svelte';
  import Tags from '../../parts/Tags.svelte';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';

  interface Props {
    project: ProjectView;
    agreement: Agreement;
    coders: string[];
  }

  const { project, agreement, coders }: Props = $props();

  let skipped = $state(0);
  let afresh = $state(false);
  /** The figures in which the last one settled was still open. */
  let answered = $state.raw<Agreement | null>(null);

  const dispute = $derived(agreement.disputes[skipped % agreement.disputes.length]);

  async function settle(label: number[]): Promise<void> {
    if (!dispute || answered === agreement) return;
    [answered, afresh] = [agreement, false];
    if (!(await app.log({ type: 'settle', row: dispute.row, label }))) answered = null;
  }
</script>

<section class="card panel" data-dispute={dispute?.row}>
  <div class="row">
    <h2 class="grow">
      {count(agreement.disputed, 'disagreement')} to settle
      {#if dispute}<span class="small figures">Row {number(dispute.row)}</span>{/if}
    </h2>
    {#if agreement.settled > 0}
      <span class="small">{number(agreement.settled)} settled</span>
      <button
        class="link"
        disabled={!project.last}
        title={project.last?.what}
        onclick={() => app.step('undo')}
      >
        Undo
      </button>
    {/if}
    {#if agreement.disputed > 1}<button class="link" onclick={() => skipped++}>Skip</button>{/if}
  </div>
  {#if dispute}
    {#key dispute.row}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="reader selectable" tabindex="0">
        <p class="text" dir="auto">{dispute.text}</p>
        {#if dispute.note}<p class="note" dir="auto">{dispute.note}</p>{/if}
      </div>
    {/key}
    <div class="sides">
      {#each dispute.labels as [coder, label] (coder)}
        <button onclick={() => settle(label)}>
          <span class="small clip">Keep {coder === 0 ? 'mine' : `${coders[coder]}’s`}</span>
          <span class="tags"><Tags classes={project.classes} {label} /></span>
        </button>
      {/each}
    </div>
    {#if afresh}
      <Chooser {project} subject={dispute.row} compact onchoose={settle} />
    {:else}
      <p><button class="link" onclick={() => (afresh = true)}>Neither: choose afresh</button></p>
    {/if}
  {:else}
    <p class="nothing muted">
      {agreement.settled > 0
        ? 'Every disagreement is settled.'
        : 'No two coders differ on any document.'}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  h2 .small {
    margin-left: 6px;
    font-weight: 400;
  }

  .reader {
    flex: 1;
    min-height: 48px;
    overflow-y: auto;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .text {
    font-size: calc(17px * var(--text-scale));
    line-height: 1.6;
  }

  .note {
    margin-top: 10px;
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
    color: var(--muted);
  }

  .sides {
    display: flex;
    gap: 8px;
  }

  .sides button {
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 4px;
    min-width: 0;
    padding: 10px 14px;
    text-align: start;
  }
</style>
