<!-- Methods run against each other. The app does the work; this asks how far it has got. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { ask } from '../../api';
  import type { Choices, CompareView, ProjectView, Request } from '../../api';
  import { frameOf } from '../../frame';
  import Saver from '../../parts/Saver.svelte';
  import { appearance } from '../../preferences.svelte';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';
  import Entrants from './Entrants.svelte';
  import Progress from './Progress.svelte';
  import Standings from './Standings.svelte';

  const { project }: { project: ProjectView } = $props();

  const POLL_MS = 400;
  let view = $state.raw<CompareView | null>(null);
  let choices = $state.raw<Choices | null>(null);
  let [width, height, asked] = $state([0, 0, 0]);

  const standings = $derived(view?.standings);
  const enough = $derived(view && view.material.documents >= view.material.needed);

  onMount(() => app.quietly(async () => (choices = await ask({ type: 'choices' }, 'choices'))));

  $effect(() => {
    void [asked, appearance.theme];
    const frame = frameOf(width, height);
    let wanted = true;
    void app.quietly(async () => {
      const reply = await ask({ type: 'comparison', frame }, 'comparison');
      if (!wanted) return;
      // What it has downloaded is then no longer to be offered as a download.
      if (view?.activity && !reply.activity) choices = await ask({ type: 'choices' }, 'choices');
      view = reply;
      if (reply.activity) setTimeout(() => wanted && asked++, POLL_MS);
    });
    return () => (wanted = false);
  });

  async function send(request: Request): Promise<void> {
    await app.attempt(() => ask(request, 'done'));
    asked++;
  }

  const svg = async (): Promise<string> =>
    (await ask({ type: 'comparison', frame: null }, 'comparison')).svg;
</script>

{#if view && choices && (enough || standings)}
  <main class="sided" data-comparing={!!view.activity}>
    <div class="results stack">
      <div class="row">
        <h1>Which method works best here?</h1>
        {#if standings}
          <Saver {project} name="curves" {svg}>
            {#snippet children(save)}
              <button
                class="link"
                onclick={() => save('curves', 'csv', (path) => ({ type: 'saveComparison', path }))}
              >
                CSV
              </button>
            {/snippet}
          </Saver>
        {/if}
      </div>
      {#if (standings ?? view.material).ownLabels}
        <p class="caution">
          This uses only the {count((standings ?? view.material).documents, 'document')} that you labelled.
          They are a biased sample, mostly picked for being hard for your present method, so trust only
          large differences.
        </p>
      {/if}
      {#if standings}
        <figure class="card">
          <div
            class="plot"
            role="img"
            aria-label="Each method’s accuracy+ against labels given"
            bind:clientWidth={width}
            bind:clientHeight={height}
          >
            <!-- eslint-disable-next-line svelte/no-at-html-tags -- only numbers, drawn by the app -->
            {@html width > 0 ? view.svg : ''}
          </div>
          <figcaption class="small">
            Accuracy+ against labels given: mean and spread of {count(standings.runs, 'run')} on
            {count(standings.documents, 'document')}
          </figcaption>
        </figure>
        <Progress {view} {standings} {choices} {send} />
        <Standings {project} {standings} {choices} />
      {:else}
        <p class="nothing muted">
          Tick some models and strategies. Each then labels {number(view.material.documents)} documents
          whose answers are known, as if you were answering, and you see which learns soonest. Your labels
          do not change.
        </p>
      {/if}
    </div>
    <Entrants {project} {choices} {view} {send} />
  </main>
{:else if view && choices}
  <main class="nothing stack">
    <h1>Label a little more first</h1>
    <p class="muted">
      Comparing methods takes {number(view.material.needed)} documents whose labels are known, and this
      project has {number(view.material.documents)}.
    </p>
    <p>
      <button class="primary" onclick={() => (app.screen = { name: 'label' })}>
        Go on labelling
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
