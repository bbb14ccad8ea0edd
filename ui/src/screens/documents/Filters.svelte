<!-- Which rows are listed, and in what order. -->
<script lang="ts">
  import type { ProjectView, Query, RowKind, RowOrder } from '../../api';
  import { app } from '../../state.svelte';
  import { number } from '../../words';

  const { project, ondown }: { project: ProjectView; ondown: () => void } = $props();
  const { query } = $derived(app);

  const searching = $derived(project.find !== null);
  const kinds: [RowKind, string][] = $derived([
    ['any', 'Any source'],
    ['human', 'Labelled by me'],
    searching ? ['unlabelled', 'Not read'] : ['machine', 'By the machine'],
    ['bulk', 'In bulk'],
    ['imported', 'From a file'],
    ['colleague', 'By a colleague'],
    ['duplicate', 'By the same text'],
    ['parked', 'Put aside'],
    ['noted', 'With a note'],
    ...(searching ? [] : [['unlabelled', 'With no label'] satisfies [RowKind, string]]),
  ]);
  const bands: [Query['confidence'], string][] = [
    [null, 'Any confidence'],
    [[0, 0.5], 'Under 50% sure'],
    [[0, 0.7], 'Under 70% sure'],
    [[0, 0.9], 'Under 90% sure'],
    [[0.9, 2], '90% sure or more'],
  ];
  const orders: [RowOrder, string][] = $derived([
    ['file', 'In file order'],
    ['class', 'By class'],
    ['leastSure', searching ? 'Least likely first' : 'Least sure first'],
    ['mostSure', searching ? 'Likeliest first' : 'Surest first'],
    ['latest', 'Latest first'],
  ]);

  function set(change: Partial<Query>): void {
    app.query = { ...query, ...change };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['ArrowDown', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    ondown();
  }
</script>

<input
  type="text"
  name="words"
  role="searchbox"
  dir="auto"
  aria-label="Search the texts"
  placeholder="Search the texts"
  spellcheck="false"
  bind:value={() => query.words, (words) => set({ words })}
  {onkeydown}
  {@attach (field) => field.focus()}
/>
<div>
  <select aria-label="Class" bind:value={() => query.class, (place) => set({ class: place })}>
    <option value={null}>Any class</option>
    {#each project.classes as { name }, index (index)}<option value={index}>{name}</option>{/each}
  </select>
  <select aria-label="Source" bind:value={() => query.kind, (kind) => set({ kind })}>
    {#each kinds as [kind, title] (kind)}<option value={kind}>{title}</option>{/each}
  </select>
  {#if !searching}
    <select
      aria-label="Confidence"
      bind:value={
        () => bands.findIndex(([band]) => band?.join() === query.confidence?.join()),
        (place) => set({ confidence: bands[place]?.[0] ?? null })
      }
    >
      {#each bands as [, title], place (title)}<option value={place}>{title}</option>{/each}
    </select>
  {/if}
  <select
    aria-label="Order"
    bind:value={
      () => (query.like === null ? query.order : 'like'),
      (order) => order !== 'like' && set({ order, like: null })
    }
  >
    {#if query.like !== null}<option value="like">Most like row {number(query.like)}</option>{/if}
    {#each orders as [order, title] (order)}<option value={order}>{title}</option>{/each}
  </select>
</div>

<style>
  input {
    flex: none;
  }

  div {
    display: flex;
    gap: 8px;
  }

  select {
    height: 30px;
    font-size: 13px;
  }
</style>
