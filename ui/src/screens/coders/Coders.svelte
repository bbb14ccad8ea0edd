<script lang="ts">
  import { ask } from '../../api';
  import type { Agreement, ProjectView } from '../../api';
  import { takeLabels } from '../../commands';
  import { app } from '../../state.svelte';
  import Disputes from './Disputes.svelte';
  import Figures from './Figures.svelte';

  const { project }: { project: ProjectView } = $props();

  let agreement = $state.raw<Agreement | null>(null);
  let asked = 0;

  const coders = $derived(['You', ...(agreement?.colleagues ?? []).map(([name]) => name)]);

  $effect(() => {
    const turn = ++asked;
    void project.version;
    void app.quietly(async () => {
      const reply = await ask({ type: 'agreement' }, 'agreement');
      if (turn === asked) agreement = reply;
    });
  });
</script>

{#snippet buttons()}
  <button class={{ primary: coders.length === 1 }} onclick={() => (app.dialog = 'share')}>
    Give work to a colleague…
  </button>
  <button onclick={takeLabels}>Take their labels…</button>
{/snippet}

<main>
  {#if agreement && coders.length > 1}
    <div class="page">
      <div class="row top">
        <h1 class="grow">How far do you agree?</h1>
        {@render buttons()}
      </div>
      <Figures {project} {agreement} {coders} />
      <Disputes {project} {agreement} {coders} />
    </div>
  {:else if agreement}
    <div class="nothing stack">
      <h1>Work with other coders</h1>
      <ol class="stack">
        <li>Save a blind sample or a copy, with only the columns that you choose.</li>
        <li>Send the file to a colleague, who labels it in Tagalong and sends it back.</li>
        <li>Take their labels, see how far you agree, and settle the differences.</li>
      </ol>
      <div class="row">{@render buttons()}</div>
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .page {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    grid-template-columns: clamp(300px, 32%, 400px) minmax(0, 1fr);
    gap: 14px 16px;
    max-width: 1280px;
    max-height: 860px;
    margin: 0 auto;
    padding: 14px 28px 22px;
  }

  .top {
    grid-column: 1 / -1;
  }

  .nothing {
    gap: 18px;
  }

  ol {
    gap: 6px;
    padding-left: 20px;
    color: var(--muted);
    list-style: decimal;
  }

  button {
    min-height: 38px;
  }
</style>
