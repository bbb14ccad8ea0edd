<script lang="ts">
  import { ask } from '../../api';
  import type { List, ListedRow, ProjectView } from '../../api';
  import { chooseFiles } from '../../commands';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';
  import Bulk from './Bulk.svelte';
  import Detail from './Detail.svelte';
  import Filters from './Filters.svelte';
  import Rows from './Rows.svelte';
  import { between, size } from './selection';
  import type { Stretches } from './selection';

  const { project }: { project: ProjectView } = $props();

  let list = $state.raw<List | null>(null);
  let waiting = $state(false);
  let stretches = $state.raw<Stretches>([]);
  let current = $state.raw<ListedRow | undefined>();
  let rows = $state<Rows>();
  let asked = 0;

  const selected = $derived(size(stretches));
  const words = $derived(app.query.words.replace(/["“”]/g, '').split(/\s+/));
  const checking = $derived(project.quality.type === 'checking');

  // "More like this" takes away the very button that had the keyboard.
  $effect(() => {
    void current;
    if (document.activeElement === document.body) rows?.focus();
  });

  $effect(() => {
    const [query, turn] = [app.query, ++asked];
    waiting = true;
    void app.quietly(async () => {
      try {
        const reply = await ask({ type: 'list', query }, 'list');
        if (turn === asked) [list, stretches] = [reply, reply.rows > 0 ? between(0, 0) : []];
      } finally {
        if (turn === asked) waiting = false;
      }
    });
  });
</script>

<main class="sided">
  <section class="stack browse" aria-label="Documents">
    <Filters {project} ondown={() => rows?.focus()} />
    <div class="row">
      <h1 class="figures" role="status" data-rows={waiting ? undefined : list?.rows}>
        {#if !list}Looking…{:else if list.rows === project.rows}
          {count(list.rows, 'row')}
        {:else}
          {number(list.rows)} of {count(project.rows, 'row')}
        {/if}
      </h1>
      {#if waiting && list}<span class="small late">Searching…</span>{/if}
      {#if list && list.rows > 1 && selected < list.rows}
        {const all = $derived(list.rows)}
        <button class="link" onclick={() => rows?.select([[0, all]])}>Select all</button>
      {/if}
      <span class="grow small clip">
        {#if checking}The machine’s labels are hidden during the final check.{/if}
      </span>
      <button class="link" onclick={() => chooseFiles('addRows')}>Add documents or labels…</button>
    </div>
    {#if list && list.rows > 0}
      {#key list}
        <Rows {project} {list} {words} bind:stretches bind:current bind:this={rows} />
      {/key}
    {:else if list}
      <div class="none">
        <p class="muted">No row matches all of that.</p>
        <button onclick={() => app.browse({})}>Show every row</button>
      </div>
    {/if}
  </section>
  <aside>
    {#if list && selected > 1}
      <Bulk {project} selection={{ list: list.list, stretches }} ondone={() => rows?.focus()} />
    {:else if current && selected === 1}
      <Detail
        {project}
        listed={current}
        {words}
        onlabel={() => rows?.step()}
        onleave={() => rows?.focus()}
      />
    {:else if list?.rows && selected === 0}
      <p class="nothing muted">Select a row to read it.</p>
    {/if}
  </aside>
</main>

<style>
  .browse {
    gap: 8px;
    padding: 16px 20px 20px;
  }

  h1 {
    font-size: 14px;
    letter-spacing: 0;
  }

  .row {
    gap: 14px;
  }

  /* Most searches are done before this appears. */
  .late {
    animation: appear 0.3s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  .none {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 12px;
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 16px 20px;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>
