<!-- The Results screen of a literature review: its flow diagram, and what is left to do. -->
<script lang="ts">
  import { Action, query } from '../../api';
  import type { ProjectView } from '../../api';
  import { stem } from '../../components/files';
  import Saver from '../../components/Saver.svelte';
  import { t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project }: { project: ProjectView } = $props();

  const counted = query(() => ({ type: 'flow' }), { watch: () => [project.last, project.covered] });
  const { flow, diagram } = $derived(counted.reply ?? { flow: null, diagram: null });
  const figure = $derived({
    title: t('review-save-diagram-title'),
    suggested: t('review-diagram-name', { project: stem(project.path) }),
  });
  const report = $derived({
    title: t('quality-save-report-title'),
    suggested: t('quality-report-name', { project: stem(project.path) }),
  });
  const going = new Action();

  function showDuplicates(type: 'doubtful' | 'merged'): void {
    navigation.dialog = { duplicates: { type, at: 0 } };
  }

  function openFullText(): Promise<boolean> {
    return going.run(async () => home.enter(await openProject.send({ type: 'openFullText' })));
  }
</script>

<main class="centred">
  <div class="page stack">
    <div class="row top">
      <h1>{t('review-title')}</h1>
      <Saver
        label={t('review-diagram-as')}
        {figure}
        svg={() => Promise.resolve(diagram?.svg ?? '')}
      >
        {#snippet children(save)}
          <button onclick={() => save(report, 'html', (path) => ({ type: 'saveReport', path }))}>
            {t('quality-save-report')}
          </button>
        {/snippet}
      </Saver>
    </div>
    {#if flow && diagram}
      <div class="columns">
        <img
          class="card"
          src="data:image/svg+xml,{encodeURIComponent(diagram.svg)}"
          alt={diagram.words}
        />
        <div class="stack">
          <section class="card stack">
            <h2>{t('review-duplicates')}</h2>
            <p class="muted">{t('review-duplicates-about', { duplicates: flow.duplicates })}</p>
            {#if flow.doubts > 0}
              <button onclick={() => showDuplicates('doubtful')}>
                {t('review-judge-doubts', { doubts: flow.doubts })}
              </button>
            {/if}
            {#if project.covered < project.rows - project.erased && flow.duplicates > 0}
              <button class="link" onclick={() => showDuplicates('merged')}>
                {t('review-see-merged')}
              </button>
            {/if}
          </section>
          <section class="card stack">
            <h2>{t('review-second-reviewer')}</h2>
            {#if flow.conflicts > 0}
              <p class="caution">{t('review-conflicts', { conflicts: flow.conflicts })}</p>
            {:else}
              <p class="muted">{t('review-second-reviewer-about')}</p>
            {/if}
            <button class="link" onclick={() => navigation.go('coders')}>
              {t('review-go-to-coders')}
            </button>
          </section>
          <section class="card stack">
            <h2>{t('review-full-texts')}</h2>
            {const awaiting = $derived(flow.fullText?.awaiting ?? flow.sought)}
            <p class="muted">{t('review-full-texts-about', { awaiting })}</p>
            {#if awaiting > 0}
              <button class="primary" disabled={going.busy} onclick={openFullText}>
                {t('review-assess')}
              </button>
            {/if}
          </section>
        </div>
      </div>
    {/if}
  </div>
</main>

<style>
  .page {
    gap: 16px;
  }

  .top {
    gap: 20px;
    min-height: 38px;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 250px;
    align-items: start;
    gap: 16px;
  }

  img {
    width: 100%;
  }

  section {
    align-items: start;
    gap: 6px;
    padding: 14px 16px;
  }

  section p {
    font-size: 13px;
  }
</style>
