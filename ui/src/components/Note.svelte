<!-- A row's note. It is saved as it is typed. Key it by the row. -->
<script lang="ts">
  import { t } from '../i18n';
  import { openProject } from '../state/project.svelte';

  interface Props {
    row: number;
    saved: string;
    /** Enter or Escape was pressed. */
    onleave: () => void;
  }

  const { row, saved, onleave }: Props = $props();

  const PAUSE_MS = 400;
  // svelte-ignore state_referenced_locally
  const own = row;
  // svelte-ignore state_referenced_locally
  let text = $state(saved);
  // svelte-ignore state_referenced_locally
  let sent = saved;
  let timer: ReturnType<typeof setTimeout>;

  function save(): void {
    clearTimeout(timer);
    if (text !== sent) void openProject.change({ type: 'note', row: own, text: (sent = text) });
  }

  function oninput(): void {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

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
  bind:value={text}
  onblur={save}
  {oninput}
  {onkeydown}></textarea>
