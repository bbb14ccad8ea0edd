<!-- Too many classes for a key each: type part of a name and press Enter. -->
<script lang="ts">
  interface Props {
    names: string[];
    disabled: boolean;
    /** Something else has the keyboard. */
    paused: boolean;
    onchoose: (index: number) => void;
  }

  const { names, disabled, paused, onchoose }: Props = $props();

  let query = $state('');
  let field: HTMLInputElement;
  let list: HTMLElement;

  const plain = (text: string): string =>
    text
      .normalize('NFD')
      .replace(/\p{Diacritic}/gu, '')
      .replace(/[_-]/g, ' ')
      .toLowerCase()
      .trim();

  /** Names with every word typed: the very name first, then those that start so. */
  const matches = $derived.by(() => {
    const typed = plain(query);
    const rank = (name: string): number => (name === typed ? 0 : name.startsWith(typed) ? 1 : 2);
    return names
      .map((name, index) => ({ name: plain(name), index }))
      .filter(({ name }) => typed.split(/\s+/).every((word) => name.includes(word)))
      .sort((a, b) => (typed ? rank(a.name) - rank(b.name) : 0))
      .map(({ index }) => index);
  });
  /** Nothing is marked until the person types or steps, so a stray Enter labels nothing. */
  let marked = $derived(query.trim() === '' ? -1 : 0);

  $effect(() => {
    if (!disabled && !paused) field.focus();
  });
  $effect(() => list.children[Math.max(marked, 0)]?.scrollIntoView({ block: 'nearest' }));

  function choose(index: number | undefined): void {
    if (index === undefined) return;
    onchoose(index);
    [query, marked] = ['', -1];
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') choose(matches[marked]);
    else if (event.key === 'ArrowDown') marked = Math.min(marked + 1, matches.length - 1);
    else if (event.key === 'ArrowUp') marked = Math.max(marked - 1, 0);
    else if (event.key === 'Escape') query = '';
    else return;
    event.preventDefault();
  }

  /** Typing finds a class wherever the last click was. */
  function takeTyping(event: KeyboardEvent): void {
    const letter = event.key.length === 1 && event.key !== ' ' && !event.ctrlKey && !event.metaKey;
    if (letter && !paused) field.focus();
  }
</script>

<svelte:window onkeydowncapture={takeTyping} />

<input
  type="text"
  dir="auto"
  role="combobox"
  aria-label="Find a class"
  aria-expanded="true"
  aria-controls="classes"
  aria-activedescendant={marked < 0 ? undefined : `class-${matches[marked]}`}
  placeholder="Type part of a class’s name, then press Enter"
  spellcheck="false"
  {disabled}
  {onkeydown}
  bind:value={query}
  bind:this={field}
/>
<div id="classes" role="listbox" aria-label="Classes" bind:this={list}>
  {#each matches as index, place (index)}
    <button
      id="class-{index}"
      role="option"
      aria-selected={place === marked}
      tabindex="-1"
      title={names[index]}
      {disabled}
      onclick={() => choose(index)}
    >
      <bdi class="two-lines">{names[index]}</bdi>
    </button>
  {:else}
    <p class="muted">No class has that in its name.</p>
  {/each}
</div>

<style>
  input {
    flex: none;
  }

  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-content: start;
    gap: 5px;
    height: 214px;
    overflow-y: auto;
  }

  button {
    justify-content: flex-start;
    min-height: 35px;
    padding: 0 10px;
    border-color: var(--line);
    font-size: 13px;
  }

  button[aria-selected='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  p {
    grid-column: 1 / -1;
  }
</style>
