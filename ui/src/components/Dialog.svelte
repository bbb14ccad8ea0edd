<!-- A window over the screen. Failures show inside it, since nothing behind it can be reached. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Snippet } from 'svelte';

  import { failures } from '../api';
  import { inWords, t } from '../i18n';
  import { confirm } from '../state/confirm.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { beforeLeaving } from '../state/typing';
  import { modal } from './modal';

  interface Props {
    title: string;
    width?: number;
    /** Saves what has been typed, if it can be, and says whether leaving now loses none of it. */
    keep?: () => boolean | Promise<boolean>;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, width = 680, keep = () => true, children, actions }: Props = $props();

  async function mayLeave(): Promise<boolean> {
    if (await keep()) return true;
    return confirm({
      title: t('common-discard-title'),
      message: inWords(failures.shown) || t('common-discard-about'),
      yes: t('common-discard'),
    });
  }

  async function oncancel(event: Event): Promise<void> {
    event.preventDefault();
    if (await mayLeave()) navigation.closeDialog();
  }

  onMount(() => {
    failures.shown = null;
    return beforeLeaving(mayLeave);
  });
</script>

<dialog
  class="card"
  aria-label={title}
  style:width="{width}px"
  onclose={() => navigation.closeDialog()}
  {oncancel}
  {@attach modal}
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
  }

  .body {
    gap: 14px;
    padding: 20px 24px;
    overflow: hidden auto;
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
