<!-- Too many classes for a press each: type a key or part of a name, and press Enter. -->
<script lang="ts">
  import type { ClassView } from '../api';
  import { t } from '../i18n';
  import { navigation } from '../state/navigation.svelte';
  import { folded } from './folding';
  import { isPlain } from './keys';
  import { breakable, described } from './labels';
  import type { ClassOffer } from './labels';
  import { shortName } from './shortNames';

  const { classes, multiLabel, ticked, disabled, compact, onpick }: ClassOffer = $props();

  /** The list is drawn again after every label, and nobody scrolls through more. */
  const MOST_SHOWN = 100;

  let query = $state('');
  let field: HTMLInputElement;
  let list: HTMLElement;

  /** The class with that key or name, then names that start so, have the words, or define them. */
  const matches = $derived.by(() => {
    const typed = folded(query);
    if (typed === '') return classes;
    const has = (text: string): boolean => typed.split(/\s+/).every((word) => text.includes(word));
    const rank = ({ name, key, definition }: ClassView): number => {
      const own = folded(name);
      const tests = [own === typed, folded(key) === typed, own.startsWith(typed), has(own)];
      return [...tests, has(`${own} ${folded(definition)}`)].indexOf(true);
    };
    const ranked = classes.map((one) => ({ rank: rank(one), one }));
    return ranked
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank)
      .map(({ one }) => one);
  });
  const order = $derived(matches.map(({ id }) => id).join());
  /**
   * Nothing is marked until the person types or steps, so a stray Enter labels nothing. It is a
   * place, which is another class's once a class has come or gone.
   */
  let marked = $derived.by(() => {
    void order;
    return query.trim() === '' ? -1 : 0;
  });

  const shown = $derived(matches.slice(0, MOST_SHOWN));
  const current = $derived(matches[marked]);

  $effect(() => {
    if (!disabled && !compact && !navigation.dialog) field.focus();
  });
  $effect(() => list.children[Math.max(marked, 0)]?.scrollIntoView({ block: 'nearest' }));

  function choose(one: ClassView | undefined): void {
    if (!one) return;
    onpick(one.id);
    [query, marked] = ['', -1];
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter' && marked >= 0) choose(current);
    else if (event.key === 'ArrowDown') marked = Math.min(marked + 1, shown.length - 1);
    else if (event.key === 'ArrowUp') marked = Math.max(marked - 1, 0);
    else if (event.key === 'Escape') query = '';
    else return;
    event.preventDefault();
  }

  /** Typing finds a class wherever the last click was. */
  function takeTyping(event: KeyboardEvent): void {
    if (event.key.length === 1 && event.key !== ' ' && isPlain(event)) field.focus();
  }
</script>

<svelte:window onkeydowncapture={takeTyping} />

<input
  type="text"
  dir="auto"
  role="combobox"
  aria-label={t('common-find-class')}
  aria-expanded="true"
  aria-controls="classes"
  aria-activedescendant={current && `class-${current.id}`}
  placeholder={compact ? t('common-finder-short') : t('common-finder-long')}
  spellcheck="false"
  {disabled}
  {onkeydown}
  bind:value={query}
  bind:this={field}
/>
<div
  id="classes"
  class={{ compact }}
  role="listbox"
  aria-label={t('common-classes')}
  aria-multiselectable={multiLabel}
  bind:this={list}
>
  {#each shown as one, place (one.id)}
    {const isTicked = $derived(ticked.includes(one.id))}
    <button
      class={{ marked: place === marked, ticked: isTicked }}
      data-class={one.id}
      id="class-{one.id}"
      role="option"
      aria-selected={multiLabel ? isTicked : place === marked}
      tabindex="-1"
      title={described(one)}
      {disabled}
      onclick={() => choose(one)}
    >
      <span class="small figures">{isTicked ? '✓' : one.key}</span><bdi class="two-lines">
        {breakable(shortName(classes, one.name, compact ? 'line' : 'lines'))}
      </bdi>
    </button>
  {:else}
    <p class="muted">{t('common-finder-empty')}</p>
  {/each}
  {#if matches.length > shown.length}
    <p class="muted">{t('common-finder-more', { classes: matches.length - shown.length })}</p>
  {/if}
</div>
{#if classes.some(({ definition }) => definition)}
  <p class="small two-lines definition" dir="auto">{current?.definition}</p>
{/if}

<style>
  input {
    flex: none;
  }

  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fill, minmax(min(170px, 45%), 1fr));
    align-content: start;
    gap: 5px;
    /* Half a row shows that there are more. */
    height: clamp(97px, 100vh - 540px, 217px);
    overflow-y: auto;
  }

  button {
    justify-content: flex-start;
    min-height: 35px;
    gap: 7px;
    padding: 0 8px 0 6px;
    border-color: var(--line);
    font-size: 13px;
  }

  .compact {
    height: 137px;
  }

  button .small {
    flex: 0 0 16px;
    font-weight: 400;
    text-align: right;
  }

  .definition {
    flex: none;
    height: 29px;
  }

  .ticked {
    background: var(--accent-soft);
  }

  .marked {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  p {
    grid-column: 1 / -1;
  }
</style>
