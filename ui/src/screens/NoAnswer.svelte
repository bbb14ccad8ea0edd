<!-- The commonest short texts, so that the person can mark those that mean no answer. -->
<script lang="ts">
  import { ask } from '../api';
  import { number } from '../words';

  let { text, marked = $bindable() }: { text: string[]; marked: string[] } = $props();

  let texts = $state.raw<[string, number][]>([]);
  let asked = 0;

  $effect(() => {
    const turn = ++asked;
    // It fails only for a file with no text, which Continue explains.
    void ask({ type: 'commonest', text: [...text] }, 'commonest').then(
      (reply) => {
        if (turn !== asked) return;
        texts = reply.texts;
        marked = marked.filter((one) => texts.some(([common]) => common === one));
      },
      () => (texts = []),
    );
  });
</script>

{#if text.length > 0 && texts.length > 0}
  <div role="group" aria-labelledby="no-answer">
    <strong id="no-answer">Tick any that mean no answer</strong>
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
