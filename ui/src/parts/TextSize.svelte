<script lang="ts">
  import { appearance, TEXT_SIZES, textScale } from '../preferences.svelte';
</script>

<label class="field">
  <strong>Size of a document’s text</strong>
  <select
    bind:value={() => appearance.chosen.textSize, (textSize) => appearance.choose({ textSize })}
  >
    {#each TEXT_SIZES as size (size)}
      <option value={size}>{Math.round(100 * textScale(size))}%</option>
    {/each}
  </select>
</label>
