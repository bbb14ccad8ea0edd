<!-- The field for a review's criteria. -->
<script lang="ts">
  import { t } from '../i18n';

  let { criteria = $bindable() }: { criteria: string } = $props();
</script>

<label class="field">
  <span>
    <strong>{t('review-criteria')}</strong> <span class="small">{t('common-optional')}</span>
  </span>
  <textarea
    name="criteria"
    dir="auto"
    rows="3"
    placeholder={t('review-criteria-hint')}
    bind:value={criteria}></textarea>
</label>
