<!-- The end of the log, to read or to send with a report of a fault. -->
<script lang="ts">
  import { query } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  const log = query(() => ({ type: 'log' }));

  let lines = $state<HTMLTextAreaElement>();
  let copied = $state(false);

  $effect(() => lines?.scrollTo(0, lines.scrollHeight));

  function copy(): void {
    lines?.select();
    // The newer clipboard API asks for a permission in some of the systems' web views.
    copied = document.execCommand('copy');
  }
</script>

<Dialog title={t('shell-log-title')} width={820}>
  <p class="muted">{t('shell-log-about')}</p>
  {#if log.reply}
    {const { path, text } = $derived(log.reply)}
    <textarea
      aria-label={t('shell-log-title')}
      readonly
      value={text}
      placeholder={t('shell-log-empty')}
      bind:this={lines}></textarea>
    <p class="small">
      <Sentence id="shell-log-folder">
        {#snippet folder()}<bdi class="selectable">{path}</bdi>{/snippet}
      </Sentence>
    </p>
  {/if}

  {#snippet actions()}
    <span class="grow small" role="status">
      {#if copied}{t('shell-log-copied')}{/if}
    </span>
    <button disabled={!log.reply?.text} onclick={copy}>{t('shell-log-copy')}</button>
    <button class="primary" onclick={() => navigation.closeDialog()}>{t('common-done')}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    height: min(340px, 48vh);
    background: var(--page);
    font:
      12px/1.6 ui-monospace,
      monospace;
    white-space: pre;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
