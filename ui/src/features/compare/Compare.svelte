<!-- Methods run against each other. The app does the work; this asks how far it has got. -->
<script lang="ts">
  import { Action, ask, query } from '../../api';
  import type { ProjectView, Request } from '../../api';
  import { stem } from '../../components/files';
  import { frameOf } from '../../components/frame';
  import Saver from '../../components/Saver.svelte';
  import { t } from '../../i18n';
  import { appearance } from '../../state/appearance.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import Design from './Design.svelte';
  import Progress from './Progress.svelte';
  import Results from './Results.svelte';

  const { project }: { project: ProjectView } = $props();

  const POLL_MS = 400;
  let [width, height] = $state([0, 0]);

  const comparison = query(() => ({ type: 'comparison', frame: frameOf(width, height) }), {
    watch: () => appearance.theme,
    poll: ({ activity }) => activity && POLL_MS,
  });
  const view = $derived(comparison.reply);
  // What a comparison has downloaded is no longer to be offered as a download.
  const offered = query(() => ({ type: 'choices' }), { watch: () => !view?.activity });
  const choices = $derived(offered.reply);

  const ranking = $derived(view?.ranking);

  const figure = $derived({
    title: t('compare-save-title'),
    suggested: t('compare-file-name', { project: stem(project.path) }),
  });

  const sending = new Action();

  async function send(request: Request): Promise<void> {
    await sending.run(() => ask(request));
    comparison.reload();
  }

  const svg = async (): Promise<string> => (await ask({ type: 'comparison', frame: null })).svg;
</script>

{#if view && choices && (view.material.enough || ranking)}
  <main class="sided" data-comparing={!!view.activity}>
    <div class="results stack">
      <div class="row">
        <h1>{t('compare-title')}</h1>
        {#if ranking}
          <Saver label={t('compare-curves-as')} {figure} {svg}>
            {#snippet children(save)}
              <button
                class="link"
                onclick={() => save(figure, 'csv', (path) => ({ type: 'saveComparison', path }))}
              >
                {t('common-csv')}
              </button>
            {/snippet}
          </Saver>
        {/if}
      </div>
      {#if (ranking ?? view.material).ownLabels}
        <p class="caution">
          {t('compare-own-labels', { documents: (ranking ?? view.material).documents })}
        </p>
      {/if}
      {#if ranking}
        <figure class="card">
          <div
            class="plot"
            role="img"
            aria-label={t('compare-chart')}
            bind:clientWidth={width}
            bind:clientHeight={height}
          >
            <!-- eslint-disable-next-line svelte/no-at-html-tags -- only numbers, drawn by the app -->
            {@html width > 0 ? view.svg : ''}
          </div>
          <figcaption class="small">
            {t('compare-caption', { runs: ranking.runs, documents: ranking.documents })}
          </figcaption>
        </figure>
        <Progress {view} {ranking} {choices} {send} />
        <Results {project} {ranking} {choices} />
      {:else}
        <p class="nothing muted">
          {t('compare-how', { documents: view.material.documents })}
        </p>
      {/if}
    </div>
    <Design {project} {choices} {view} {send} />
  </main>
{:else if view && choices}
  <main class="nothing stack">
    <h1>{t('compare-label-more-first')}</h1>
    <p class="muted">
      {t('compare-too-few', { needed: view.material.needed, documents: view.material.documents })}
    </p>
    <p>
      <button class="primary" onclick={() => navigation.go('label')}>
        {t('compare-go-on-labelling')}
      </button>
    </p>
  </main>
{/if}

<style>
  .sided {
    grid-template-columns: minmax(0, 1fr) clamp(290px, 24vw, 400px);
  }

  .results {
    padding: 18px 24px;
    overflow-y: auto;
  }

  .caution {
    font-size: 13px;
  }

  figure {
    display: flex;
    flex: 1 0 230px;
    flex-direction: column;
    max-height: 620px;
    padding: 6px 6px 8px;
  }

  .plot {
    position: relative;
    flex: 1;
  }

  .plot :global(svg) {
    position: absolute;
  }

  .plot :global(text) {
    font-family: inherit;
  }

  figcaption,
  .nothing {
    text-align: center;
  }

  .nothing {
    max-width: 440px;
  }
</style>
