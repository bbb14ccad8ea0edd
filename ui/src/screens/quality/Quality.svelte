<script lang="ts">
  import { ask } from '../../api';
  import type { ProjectView, QualityView } from '../../api';
  import Saver from '../../parts/Saver.svelte';
  import { app } from '../../state.svelte';
  import Classes from './Classes.svelte';
  import Doubts from './Doubts.svelte';
  import FinalCheck from './FinalCheck.svelte';
  import Progress from './Progress.svelte';
  import Stopping from './Stopping.svelte';

  const { project }: { project: ProjectView } = $props();

  let quality = $state.raw<QualityView | null>(null);
  let part = $state<'overview' | 'classes' | 'doubts'>('overview');
  let asked = 0;

  const names = $derived(project.classes.map(({ name }) => name));
  const parts = [
    { id: 'overview', title: 'Overview' },
    { id: 'classes', title: 'Class by class' },
    { id: 'doubts', title: 'Doubtful labels' },
  ] as const;
  const contents = $derived(
    JSON.stringify([project.quality, project.target, project.settled, project.last]),
  );

  $effect(() => {
    void contents;
    const turn = ++asked;
    ask({ type: 'quality' }, 'quality').then(
      (reply) => turn === asked && (quality = reply),
      (error) => app.screen.name === 'quality' && app.attempt(() => Promise.reject(error)),
    );
  });
</script>

<main>
  <div class="page stack" data-settled={project.settled}>
    <div class="row top">
      {#if project.find === null}
        <nav class="row" aria-label="Parts of Quality">
          {#each parts as { id, title } (id)}
            <button aria-current={part === id ? 'page' : undefined} onclick={() => (part = id)}>
              {title}
            </button>
          {/each}
        </nav>
      {:else}
        <h1>How complete is the search?</h1>
      {/if}
      <Saver
        {project}
        name="curve"
        svg={async () => (await ask({ type: 'chart', frame: null }, 'chart')).svg}
      >
        {#snippet children(save)}
          <button
            class="report"
            onclick={() => save('report', 'html', (path) => ({ type: 'saveReport', path }))}
          >
            Save report…
          </button>
        {/snippet}
      </Saver>
    </div>
    {#if part === 'overview'}
      <div class="overview">
        <Progress {project} />
        {#if project.quality.type === 'search'}
          <Stopping search={project.quality} target={project.target} />
        {:else if quality}
          <FinalCheck {project} {quality} />
        {/if}
      </div>
    {:else if quality && part === 'classes'}
      <Classes {names} {quality} />
    {:else if quality}
      {#key names.length}<Doubts {names} {project} {quality} />{/key}
    {/if}
  </div>
</main>

<style>
  main {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  .page {
    gap: 16px;
    max-width: 1280px;
    min-height: 100%;
    margin: 0 auto;
    padding: 14px 28px 22px;
  }

  .top {
    gap: 20px;
    min-height: 38px;
  }

  nav {
    flex: none;
    gap: 22px;
  }

  nav button,
  nav button:hover:enabled {
    padding: 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 15px;
  }

  nav button[aria-current],
  nav button[aria-current]:hover {
    border-color: var(--accent);
    color: var(--text);
  }

  .report {
    margin-left: 8px;
  }

  .overview {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) clamp(330px, 32%, 420px);
    gap: 16px;
    max-height: 760px;
  }
</style>
