<!-- One disagreement at a time, with each coder's label side by side. -->
<script lang="ts">
  import type { Agreement, ClassId, ProjectView } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import Tags from '../../components/Tags.svelte';
  import { inWords, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { step } from '../../state/undo';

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

  async function settle(label: ClassId[]): Promise<void> {
    if (!dispute || answered === agreement) return;
    [answered, afresh] = [agreement, false];
    if (!(await openProject.log({ type: 'settle', row: dispute.row, label }))) answered = null;
  }
</script>

<section class="card panel" data-dispute={dispute?.row}>
  <div class="row">
    <h2 class="grow">
      {t('coders-to-settle', { disputes: agreement.disputed })}
      {#if dispute}<span class="small figures">{t('common-row', { row: dispute.row })}</span>{/if}
    </h2>
    {#if agreement.settled > 0}
      <span class="small">{t('coders-settled', { disputes: agreement.settled })}</span>
      <button
        class="link"
        disabled={!project.last}
        title={inWords(project.last?.what)}
        onclick={() => step('undo')}
      >
        {t('common-undo')}
      </button>
    {/if}
    {#if agreement.disputed > 1}<button class="link" onclick={() => skipped++}>
        {t('coders-skip')}
      </button>{/if}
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
          <span class="small clip">
            {coder === 0
              ? t('coders-keep-mine')
              : t('coders-keep-theirs', { coder: coders[coder] ?? '' })}
          </span>
          <span class="tags"><Tags classes={project.classes} {label} /></span>
        </button>
      {/each}
    </div>
    {#if afresh}
      <Chooser {project} subject={dispute.row} compact onchoose={settle} />
    {:else}
      <p>
        <button class="link" onclick={() => (afresh = true)}>
          {t('coders-neither-choose-afresh')}
        </button>
      </p>
    {/if}
  {:else}
    <p class="nothing muted">
      {agreement.settled > 0 ? t('coders-every-disagreement-is-settled') : t('coders-no-disputes')}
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
