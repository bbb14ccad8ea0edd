<script lang="ts">
  import { ask } from '../api';
  import Page from '../parts/Page.svelte';
  import { app } from '../state.svelte';
  import type { Importing } from '../state.svelte';
  import { count, fileName } from '../words';
  import NoAnswer from './NoAnswer.svelte';
  import ReadingChoices from './ReadingChoices.svelte';
  import PreviewTable from './PreviewTable.svelte';

  const { importing }: { importing: Importing } = $props();
  const { source, preview, fault } = $derived(importing);

  // svelte-ignore state_referenced_locally
  let roles = $state(importing.roles);
  let planning = $state(false);

  const free = $derived(preview?.columns.filter((name) => !roles.text.includes(name)) ?? []);
  const classColumns = [
    {
      role: 'labels',
      title: 'Labels you already have',
      about: 'It learns from these, and asks about the rest.',
    },
    {
      role: 'truth',
      title: 'Right answers',
      about: 'To practise against. It never learns from these.',
    },
  ] as const;

  async function proceed(): Promise<void> {
    planning = true;
    await app.attempt(async () => {
      const chosen = $state.snapshot(roles);
      const plan = await ask({ type: 'plan', roles: chosen }, 'plan');
      app.screen = { name: 'setup', importing: { ...importing, roles: chosen }, plan };
    });
    planning = false;
  }
</script>

<Page>
  {#if preview}
    <div>
      <h1>Which column holds the text?</h1>
      <p class="muted">
        {count(preview.rows, 'row')}, read as {preview.format}. Tick the column to label; several
        are read as one document.
        {#if preview.isSample}These messages are model-written and model-labelled.{/if}
      </p>
    </div>
    {#if source}<ReadingChoices {source} {preview} />{/if}
    {#if preview.notes.length > 0}
      <ul class="notes small selectable">
        {#each preview.notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
    <PreviewTable {preview} bind:roles />
    <NoAnswer text={roles.text} bind:marked={roles.noAnswer} />
    <div class="options">
      {#each classColumns as { role, title, about } (role)}
        <label class="field">
          <span><strong>{title}</strong> <span class="small">optional</span></span>
          <select name={role} bind:value={roles[role]}>
            <option value={null}>None</option>
            {#each free as name (name)}
              <option value={name}>{name}</option>
            {/each}
          </select>
          <span class="small">{about}</span>
        </label>
      {/each}
    </div>
  {:else if source && fault}
    <div class="unreadable card stack">
      <h1>It cannot be read as a table</h1>
      <p class="selectable" role="alert">{fault}</p>
      <p class="muted">If the file is right, say how it is laid out.</p>
      <ReadingChoices {source} {preview} layout />
    </div>
  {:else}
    <div class="unreadable card stack">
      <h1>Which encoding was it saved in?</h1>
      <p class="muted">
        <bdi>{source?.paths.map(fileName).join(', ')}</bdi> cannot be read in the encoding below, so its
        letters would come out wrong. Choose the one for its language. Excel in western Europe and the
        Americas saves as “Western European (Windows)”.
      </p>
      {#if source}<ReadingChoices {source} {preview} />{/if}
    </div>
  {/if}

  {#snippet actions()}
    <button onclick={() => app.goHome()}>Back</button>
    <span class="grow"></span>
    {#if preview && roles.text.length === 0}
      <span class="muted">Tick at least one column.</span>
    {/if}
    <button class="primary" disabled={planning || roles.text.length === 0} onclick={proceed}>
      Continue
    </button>
  {/snippet}
</Page>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 20px;
  }

  .notes {
    flex: none;
    max-height: 72px;
    margin: -6px 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .unreadable {
    max-width: 540px;
    margin: auto;
    padding: 28px;
  }
</style>
