<!-- A review's criteria, beside the record that is being screened. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  const { criteria }: { criteria: string } = $props();
</script>

<div class="row">
  <h2 class="grow">{t('review-criteria')}</h2>
  <button class="link" onclick={() => (navigation.dialog = 'aids')}>
    {criteria ? t('review-edit-criteria') : t('review-add-criteria')}
  </button>
</div>
{#if criteria}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p class="selectable" dir="auto" tabindex="0">{criteria}</p>
{/if}

<style>
  .link,
  p {
    font-size: 13px;
  }

  p {
    max-height: 24vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
