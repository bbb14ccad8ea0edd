<!-- The Documents screen: a list of rows to search and filter, beside the selected ones. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ListedRow, ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { opening } from '../import/opening.svelte';
  import Bulk from './Bulk.svelte';
  import Detail from './Detail.svelte';
  import Erase from './Erase.svelte';
  import Filters from './Filters.svelte';
  import Rows from './Rows.svelte';
  import { between, size } from './selection';
  import type { Stretches } from './selection';

  const { project }: { project: ProjectView } = $props();

  let stretches = $state.raw<Stretches>([]);
  let current = $state.raw<ListedRow | undefined>();
  let rows = $state<Rows>();
  const found = query(() => ({ type: 'list', query: navigation.query }), {
    watch: () => [project.rows, project.covered],
    onreply: ({ rows }) => (stretches = rows > 0 ? between(0, 0) : []),
  });
  const { reply: list, loading: waiting } = $derived(found);

  const selected = $derived(size(stretches));
  const words = $derived(navigation.query.words.replace(/["“”]/g, '').split(/\s+/));

  // "More like this" takes away the very button that had the keyboard.
  $effect(() => {
    void current;
    if (document.activeElement === document.body) rows?.focus();
  });
</script>

<main class="sided">
  <section class="stack browse" aria-label={t('documents-documents')}>
    <Filters {project} ondown={() => rows?.focus()} />
    <div class="row">
      <h1 class="figures" role="status" data-rows={waiting ? undefined : list?.rows}>
        {#if !list}{t('documents-looking')}{:else if list.rows === project.covered}
          {t('documents-rows', { rows: list.rows })}
        {:else}
          {t('documents-some-rows', { listed: list.rows, rows: project.covered })}
        {/if}
      </h1>
      {#if waiting && list}<span class="small late">{t('documents-searching')}</span>{/if}
      {#if list && list.rows > 1 && selected < list.rows}
        {const all = $derived(list.rows)}
        <button class="link" onclick={() => rows?.select([[0, all]])}>
          {t('documents-select-all')}
        </button>
      {/if}
      <span class="grow small clip">
        {#if list?.withheld}
          {t('documents-more-withheld', { rows: list.withheld })}
        {/if}
      </span>
      <button class="link" onclick={() => opening.choose('addRows')}>
        {t('documents-add-documents-or-labels')}
      </button>
    </div>
    {#if list && list.rows > 0}
      {#key list}
        <Rows {project} {list} {words} bind:stretches bind:current bind:this={rows} />
      {/key}
    {:else if list}
      <div class="none">
        <p class="muted">{t('documents-no-match')}</p>
        <button onclick={() => navigation.browse({})}>{t('documents-show-every-row')}</button>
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
      <p class="nothing muted">{t('documents-select-a-row')}</p>
    {/if}
    {#if list && selected > 0}<Erase selection={{ list: list.list, stretches }} />{/if}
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
