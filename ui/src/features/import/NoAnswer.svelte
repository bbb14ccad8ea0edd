<!-- The texts that mean no answer: ticked among the commonest short ones, or typed. -->
<script lang="ts">
  import { query } from '../../api';
  import { number, t } from '../../i18n';

  let { text, marked = $bindable() }: { text: string[]; marked: string[] } = $props();

  // It fails only for a file with no text, which Continue explains.
  const commonest = query(() => ({ type: 'commonest', text: [...text] }), { optional: true });
  /** Whatever has been marked stays in sight, so that it can be ticked again. */
  let seen = $state.raw([...marked]);
  let typed = $state('');

  /** The app, too, takes no notice of capitals. */
  const isAmong = (all: string[], one: string): boolean =>
    all.some((other) => other.toLowerCase() === one.toLowerCase());

  const counts = $derived(new Map(commonest.reply));
  const offered = $derived(
    [...counts.keys(), ...seen].filter((one, at, all) => !isAmong(all.slice(0, at), one)),
  );

  function mark(one: string, isMarked: boolean): void {
    const others = marked.filter((other) => !isAmong([one], other));
    [marked, seen] = [isMarked ? [...others, one] : others, [...seen, one]];
  }

  function add(event: Event): void {
    event.preventDefault();
    if (typed.trim() !== '') mark(typed.trim(), true);
    typed = '';
  }
</script>

{#if text.length > 0}
  <form aria-labelledby="no-answer" onsubmit={add}>
    <strong id="no-answer">{t('import-no-answer')}</strong>
    {#each offered as one (one)}
      {const times = $derived(counts.get(one))}
      <label class="card row pill">
        <input
          type="checkbox"
          bind:checked={() => isAmong(marked, one), (isMarked) => mark(one, isMarked)}
        />
        <bdi class="clip" title={one}>{one}</bdi>
        {#if times}<span class="small figures">{number(times)}×</span>{/if}
      </label>
    {/each}
    <input
      type="text"
      name="noAnswer"
      dir="auto"
      aria-label={t('import-no-answer-field')}
      placeholder={t('import-no-answer-hint')}
      bind:value={typed}
      onblur={add}
    />
  </form>
{/if}

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  strong {
    margin-right: 6px;
  }

  input[type='text'] {
    width: 190px;
    height: 28px;
    font-size: 13px;
  }
</style>
