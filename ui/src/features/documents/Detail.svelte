<!-- The selected row in full, to label or correct. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ClassId, ListedRow, ProjectView } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import Note from '../../components/Note.svelte';
  import Reader from '../../components/Reader.svelte';
  import Remarks from '../../components/Remarks.svelte';
  import { rowName, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';

  interface Props {
    project: ProjectView;
    listed: ListedRow;
    words: string[];
    onlabel: () => void;
    onleave: () => void;
  }

  const { project, listed, words, onlabel, onleave }: Props = $props();

  const row = $derived(listed.row);
  const fetched = query(() => ({ type: 'row', row }), {
    watch: () => [project.context, project.last?.id],
  });
  const full = $derived(fetched.reply);
  const isGiven = $derived(listed.source !== null && listed.source !== 'machine');
  let copies = $derived(full?.copiesFollow ?? true);
  /** A copy has no label of its own to take away. */
  const canClear = $derived(isGiven && (listed.source !== 'duplicate' || copies));
  const subject = $derived(full?.row === row && full.copies > 0 ? row : null);

  async function mark(label: ClassId[] | null): Promise<void> {
    if (!(await openProject.log({ type: 'mark', row, label, copies }))) return;
    if (label) onlabel();
    else onleave();
  }
</script>

{#if full}
  <div class="row" data-detail={full.row}>
    <h2 class="grow figures clip">{rowName(full)}</h2>
    {#if full.copies > 0 && !isSearch(project)}
      <button
        class="link"
        title={t('documents-star-about')}
        aria-pressed={listed.starred}
        onclick={() => openProject.change({ type: 'star', row, starred: !listed.starred })}
      >
        {listed.starred ? t('documents-is-starred') : t('documents-star')}
      </button>
    {/if}
    {#if full.copies > 0}
      <button class="link" onclick={() => navigation.browse({ like: row })}>
        {t('documents-more-like-this')}
      </button>
    {/if}
  </div>
  {#key full.row}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="reader" tabindex="0">
      <Reader row={full} words={[...words, ...project.highlight]} small />
    </div>
    <Remarks remarks={full.remarks} />
    <Note row={full.row} saved={full.note ?? ''} {onleave} />
  {/key}
  <button
    hidden
    data-command="note"
    onclick={() => document.querySelector<HTMLElement>('[data-note]')?.focus()}
  >
    {t('common-note')}
  </button>
  <div class="row">
    <h2 class="grow">{isGiven ? t('documents-change-its-label') : t('documents-give-it-label')}</h2>
    {#if canClear}<button class="link" onclick={() => mark(null)}>
        {t('documents-clear-and-put-aside')}
      </button>{/if}
  </div>
  {#if full.copiesFollow !== null}
    <label class="row small">
      <input type="checkbox" name="copies" bind:checked={copies} />
      {t('documents-copies-too', { rows: full.copies - 1 })}
    </label>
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
