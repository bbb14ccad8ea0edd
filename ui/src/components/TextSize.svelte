<!-- Choosing the size of a document's text. -->
<script lang="ts">
  import { percent, t } from '../i18n';
  import { appearance, TEXT_SIZES, textScale } from '../state/appearance.svelte';
</script>

<label class="field">
  <strong>{t('common-text-size')}</strong>
  <select
    bind:value={() => appearance.chosen.textSize, (textSize) => appearance.choose({ textSize })}
  >
    {#each TEXT_SIZES as size (size)}
      <option value={size}>{percent(textScale(size))}</option>
    {/each}
  </select>
</label>
