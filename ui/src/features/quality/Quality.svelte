<!-- The Quality screen: how good the labels are, overall, by class and one by one. -->
<script lang="ts">
  import { ask, query } from '../../api';
  import type { ProjectView } from '../../api';
  import { stem } from '../../components/files';
  import Saver from '../../components/Saver.svelte';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import Classes from './Classes.svelte';
  import Doubts from './Doubts.svelte';
  import FinalCheck from './FinalCheck.svelte';
  import Progress from './Progress.svelte';
  import Stopping from './Stopping.svelte';

  const { project }: { project: ProjectView } = $props();

  let part = $state<'overview' | 'classes' | 'doubts'>('overview');

  const parts = [
    { id: 'overview', title: t('quality-overview') },
    { id: 'classes', title: t('quality-class-by-class') },
    { id: 'doubts', title: t('quality-doubtful-labels') },
  ] as const;
  const judged = query(() => ({ type: 'quality' }), {
    watch: () => [
      project.quality,
      project.target,
      project.settled,
      project.last,
      openProject.steps,
    ],
  });
  const quality = $derived(judged.reply);
  const figure = $derived({
    title: t('quality-save-curve-title'),
    suggested: t('quality-curve-name', { project: stem(project.path) }),
  });
  const report = $derived({
    title: t('quality-save-report-title'),
    suggested: t('quality-report-name', { project: stem(project.path) }),
  });
</script>

<main class="centred">
  <div class="page stack" data-settled={project.settled}>
    <div class="row top">
      {#if !isSearch(project)}
        <nav class="row" aria-label={t('quality-parts-of-quality')}>
          {#each parts as { id, title } (id)}
            <button aria-current={part === id ? 'page' : undefined} onclick={() => (part = id)}>
              {title}
            </button>
          {/each}
        </nav>
      {:else}
        <h1>{t('quality-search-title')}</h1>
      {/if}
      <Saver
        label={t('quality-curve-as')}
        {figure}
        svg={async () => (await ask({ type: 'chart', frame: null })).svg}
      >
        {#snippet children(save)}
          <button
            class="report"
            onclick={() => save(report, 'html', (path) => ({ type: 'saveReport', path }))}
          >
            {t('quality-save-report')}
          </button>
        {/snippet}
      </Saver>
    </div>
    {#if part === 'overview'}
      <div class="overview">
        <Progress {project} />
        {#if project.quality.type === 'search'}
          <Stopping {project} search={project.quality} outlook={quality?.outlook ?? null} />
        {:else if quality}
          <FinalCheck {project} {quality} />
        {/if}
      </div>
    {:else if quality && part === 'classes'}
      <Classes {project} {quality} />
    {:else if quality}
      <Doubts {project} {quality} />
    {/if}
  </div>
</main>

<style>
  .page {
    gap: 16px;
    min-height: 100%;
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
