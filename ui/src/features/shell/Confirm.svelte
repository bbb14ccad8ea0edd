<!-- The question that `confirm` asks. Cancel has the keyboard, so that a stray Enter loses nothing. -->
<script lang="ts">
  import { modal } from '../../components/modal';
  import { t } from '../../i18n';
  import { confirmation } from '../../state/confirm.svelte';

  const answer = (agreed: boolean): void => confirmation.asked?.answer(agreed);
</script>

{#if confirmation.asked}
  {const { title, message, yes } = $derived(confirmation.asked)}
  {#key confirmation.asked}
    <dialog
      class="card"
      role="alertdialog"
      aria-labelledby="question"
      aria-describedby="consequence"
      onclose={() => answer(false)}
      {@attach modal}
    >
      <h1 id="question">{title}</h1>
      <p id="consequence" class="muted">{message}</p>
      <div class="row">
        <!-- svelte-ignore a11y_autofocus -->
        <button autofocus onclick={() => answer(false)}>{t('common-cancel')}</button>
        <button class="danger" onclick={() => answer(true)}>{yes}</button>
      </div>
    </dialog>
  {/key}
{/if}

<style>
  dialog {
    width: 440px;
    padding: 20px 24px;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 17px;
  }

  p {
    margin: 8px 0 20px;
  }

  div {
    justify-content: end;
  }

  /* Also after a click, to show what Enter will do. */
  button:focus {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
