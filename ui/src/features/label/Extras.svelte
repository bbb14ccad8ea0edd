<!-- Under the document, and only on request: a note, and the machine's guess. Key it by the row. -->
<script lang="ts">
  import { tick } from 'svelte';

  import { ask, attempt } from '../../api';
  import type { DocumentView, Guess, ProjectView } from '../../api';
  import Note from '../../components/Note.svelte';
  import Remarks from '../../components/Remarks.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import Tags from '../../components/Tags.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  interface Props {
    project: ProjectView;
    shown: DocumentView;
    /** Gives the keyboard back to the document. */
    onleave: () => void;
  }

  const { project, shown, onleave }: Props = $props();

  // svelte-ignore state_referenced_locally
  let noting = $state(!!shown.note);
  let guess = $state.raw<Guess | null>(null);

  async function note(): Promise<void> {
    noting = true;
    await tick();
    document.querySelector<HTMLElement>('[data-note]')?.focus();
  }

  async function toggleGuess(): Promise<void> {
    if (guess) guess = null;
    else await attempt(async () => (guess = await ask({ type: 'guess', row: shown.row })));
    onleave();
  }
</script>

<footer class="stack">
  {#if guess}
    {const guessed = $derived(guess.label)}
    <div class="guess" role="status">
      <p>
        <Sentence id="label-would-say">
          {#snippet label()}<Tags classes={project.classes} label={guessed} />{/snippet}
        </Sentence>
        {#if guess.confidence !== null}<span class="muted">
            {t('label-sure', { confidence: guess.confidence })}
          </span>{:else}<span class="muted">{t('label-by-names')}</span>{/if}
      </p>
      {#if guess.neighbours.length > 0}
        <p class="small">{t('label-neighbours')}</p>
        <ul>
          {#each guess.neighbours as { row, excerpt } (row)}
            <li class="clip" dir="auto" title={excerpt}>{excerpt}</li>
          {/each}
        </ul>
      {/if}
    </div>
  {/if}
  <Remarks remarks={shown.remarks} />
  {#if noting && shown.note !== null}<Note row={shown.row} saved={shown.note} {onleave} />{/if}
  <div class="row">
    {#if shown.note !== null}
      <button class="faint" data-command="note" onclick={note}>{t('common-note')}</button>
    {/if}
    <button class="faint" onclick={() => (navigation.dialog = 'aids')}>{t('label-aids')}</button>
    {#if shown.canGuess}
      <button
        class="faint"
        data-command="guess"
        aria-expanded={guess !== null}
        onclick={toggleGuess}
      >
        {guess ? t('label-hide-guess') : t('label-machines-guess')}
      </button>
    {/if}
  </div>
</footer>

<style>
  footer {
    gap: 6px;
    padding: 0 28px 8px;
  }

  .row {
    gap: 18px;
  }

  .guess {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--page);
    font-size: 13px;
  }

  .guess .small {
    margin-top: 4px;
  }
</style>
