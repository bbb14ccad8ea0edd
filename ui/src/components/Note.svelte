<!-- A row's note. It is saved as it is typed. Key it by the row. -->
<script lang="ts">
  import { t } from '../i18n';
  import { saveNote } from '../state/typing';

  interface Props {
    row: number;
    saved: string;
    /** Enter or Escape was pressed. */
    onleave: () => void;
  }

  const { row, saved, onleave }: Props = $props();

  // svelte-ignore state_referenced_locally
  let text = $state(saved);

  function onkeydown(event: KeyboardEvent): void {
    const leaves = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!leaves || event.isComposing) return;
    event.preventDefault();
    onleave();
  }
</script>

<textarea
  aria-label={t('common-note')}
  placeholder={t('common-note-hint')}
  dir="auto"
  rows="2"
  data-note
  bind:value={() => text, (typed) => saveNote(row, (text = typed))}
  {onkeydown}></textarea>
