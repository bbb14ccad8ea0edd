<!-- Before a search begins: marking the documents that the person already knows. -->
<script lang="ts">
  import { ask } from '../../api';
  import type { ListedRow, ProjectView } from '../../api';
  import { app, EVERY_ROW } from '../../state.svelte';
  import { isolated } from '../../words';

  interface Props {
    project: ProjectView;
    find: number;
    ondone: () => void;
  }

  const { project, find, ondone }: Props = $props();
  const { name, labels: known } = $derived(project.classes[find] ?? { name: '', labels: 0 });

  const MOST = 20;

  let words = $state('');
  let hits = $state.raw<ListedRow[] | null>(null);

  function lookUp(event?: SubmitEvent): Promise<boolean> {
    event?.preventDefault();
    return app.attempt(async () => {
      const { list } = await ask({ type: 'list', query: { ...EVERY_ROW, words } }, 'list');
      hits = (await ask({ type: 'listed', selection: { list, stretches: [[0, MOST]] } }, 'listed'))
        .rows;
    });
  }

  async function mark(row: number): Promise<void> {
    if (await app.change({ type: 'mark', row, label: [find] })) await lookUp();
  }
</script>

<article class="card panel">
  <h1>Do you already know any?</h1>
  <p class="muted">
    Even one document that is “{isolated(name)}” gives the search a head start. These stay out of
    the stopping test.
  </p>
  <form class="row" onsubmit={lookUp}>
    <input
      type="text"
      dir="auto"
      aria-label="Words from a document"
      placeholder="A title, or a few words from it"
      bind:value={words}
      {@attach (input) => input.focus()}
    />
    <button disabled={words.trim() === ''}>Look up</button>
  </form>
  <ul>
    {#each hits ?? [] as hit (hit.row)}
      <li class="row">
        <p class="grow selectable" dir="auto">{hit.excerpt}</p>
        <button disabled={hit.label?.includes(find)} onclick={() => mark(hit.row)}>
          {hit.label?.includes(find) ? '✓ Marked' : 'Mark it'}
        </button>
      </li>
    {/each}
    {#if hits?.length === 0}<li class="muted">No document has all of those words.</li>{/if}
  </ul>
  <button class="primary" onclick={ondone}>
    {known > 0 ? 'Start reading' : 'Start reading without any'}
  </button>
</article>

<style>
  article {
    flex: 1;
    min-height: 0;
    padding: 24px 28px;
  }

  ul {
    flex: 1;
    margin-right: -16px;
    padding-right: 16px;
    overflow-y: auto;
  }

  li {
    gap: 16px;
    padding: 10px 0;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li button {
    width: 100px;
  }

  .primary {
    align-self: end;
  }
</style>
