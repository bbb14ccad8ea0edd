<!-- A window over the screen. Failures show inside it, since nothing behind it can be reached. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { failures } from '../api';
  import { inWords, t } from '../i18n';
  import { navigation } from '../state/navigation.svelte';

  interface Props {
    title: string;
    width?: number;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, width = 680, children, actions }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const before = document.activeElement;
    failures.shown = null;
    dialog.showModal();
    return () => queueMicrotask(() => before instanceof HTMLElement && before.focus());
  }
</script>

<dialog
  class="card"
  aria-label={title}
  style:width="{width}px"
  onclose={() => navigation.closeDialog()}
  {@attach show}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack" tabindex="0">
    <h1>{title}</h1>
    {@render children()}
  </div>
  {#if failures.shown}<p class="failure selectable" role="alert">{inWords(failures.shown)}</p>{/if}
  <footer class="row">
    {#if actions}
      {@render actions()}
    {:else}
      <button class="primary" onclick={() => navigation.closeDialog()}>{t('common-done')}</button>
    {/if}
  </footer>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    padding: 0;
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }

  .body {
    gap: 14px;
    padding: 20px 24px;
    overflow-y: auto;
    outline: none;
  }

  .failure {
    padding: 9px 24px;
    background: var(--danger-soft);
    color: var(--danger);
    overflow-wrap: anywhere;
  }

  footer {
    justify-content: end;
    padding: 12px 24px;
    border-top: 1px solid var(--line);
  }
</style>
