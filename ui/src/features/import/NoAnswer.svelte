<!-- The commonest short texts, so that the person can mark those that mean no answer. -->
<script lang="ts">
  import { query } from '../../api';
  import { number, t } from '../../i18n';

  let { text, marked = $bindable() }: { text: string[]; marked: string[] } = $props();

  // It fails only for a file with no text, which Continue explains.
  const commonest = query(() => ({ type: 'commonest', text: [...text] }), {
    optional: true,
    onreply: (texts) => (marked = marked.filter((one) => texts.some(([common]) => common === one))),
  });
  const texts = $derived(commonest.reply ?? []);
</script>

{#if text.length > 0 && texts.length > 0}
  <div role="group" aria-labelledby="no-answer">
    <strong id="no-answer">{t('import-no-answer')}</strong>
    {#each texts as [common, times] (common)}
      <label class="card row">
        <input type="checkbox" value={common} bind:group={marked} />
        <bdi>{common}</bdi><span class="small figures">{number(times)}×</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  strong {
    margin-right: 6px;
  }

  label {
    gap: 7px;
    padding: 3px 10px 3px 8px;
    font-size: 13px;
    cursor: pointer;
  }
</style>
