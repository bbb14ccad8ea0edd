<!-- The other columns that the machine could learn from. -->
<script lang="ts">
  import type { AlsoOffer } from '../../api';
  import { t } from '../../i18n';

  let { offers, also = $bindable() }: { offers: AlsoOffer[]; also: string[] } = $props();
</script>

<div class="card stack" role="group" aria-labelledby="also">
  <p>
    <strong id="also">{t('setup-also')}</strong>
    <span class="small about">{t('setup-also-about')}</span>
  </p>
  {#each offers as { column, examples, values } (column)}
    {const shown = $derived(
      t('setup-also-values', { examples: examples.join(', '), more: values - examples.length }),
    )}
    <label class="row" title={shown}>
      <input type="checkbox" name="also" value={column} bind:group={also} />
      <bdi class="clip name">{column}</bdi>
      <span class="small clip grow" dir="auto">{shown}</span>
    </label>
  {/each}
</div>

<style>
  .card {
    gap: 5px;
    padding: 10px 13px 12px;
  }

  .about {
    display: block;
  }

  label {
    cursor: pointer;
  }

  .name {
    flex: none;
    max-width: 55%;
  }
</style>
