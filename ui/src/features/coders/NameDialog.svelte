<!-- Whose labels a file holds, when it does not say. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { fileName } from '../../components/files';
  import { t } from '../../i18n';
  import { merge } from '../../state/merging';
  import { navigation } from '../../state/navigation.svelte';
  import { opening } from '../import/opening.svelte';

  const { path }: { path: string } = $props();

  let colleague = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void merge(path, colleague);
  }
</script>

<Dialog title={t('coders-whose-labels-are-these')} width={520} keep={() => colleague.trim() === ''}>
  <form id="whose" {onsubmit}>
    <label class="field">
      <span class="muted">{t('coders-whose', { file: fileName(path) })}</span>
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" dir="auto" autofocus bind:value={colleague} />
    </label>
  </form>

  {#snippet actions()}
    <button class="link" onclick={() => opening.open([path])}>{t('coders-open-instead')}</button>
    <span class="grow"></span>
    <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
    <button class="primary" form="whose" disabled={colleague.trim() === ''}>
      {t('coders-take-their-labels')}
    </button>
  {/snippet}
</Dialog>
