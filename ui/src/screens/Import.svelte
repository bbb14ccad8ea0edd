<script lang="ts">
  import { ask, pickDestination } from '../api';
  import type { Roles } from '../api';
  import Page from '../parts/Page.svelte';
  import Working from '../parts/Working.svelte';
  import { app } from '../state.svelte';
  import type { Importing } from '../state.svelte';
  import { count, fileName } from '../words';
  import Destination from './Destination.svelte';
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

  const offered = $derived(
    classColumns.slice(0, { new: 2, addRows: 1, addLabels: 1, apply: 0 }[app.purpose]),
  );
  const action = $derived(
    {
      new: 'Continue',
      addRows: `Add ${count(preview?.rows ?? 0, 'row')}`,
      addLabels: 'Add the labels',
      apply: 'Label and save…',
    }[app.purpose],
  );
  const lacking = $derived.by(() => {
    if (roles.text.length === 0) return 'Tick at least one column.';
    return app.purpose === 'addLabels' && roles.labels === null
      ? 'Choose the column of labels.'
      : null;
  });

  async function apply(chosen: Roles): Promise<void> {
    const input = source?.paths[0] ?? '';
    const extension = /\.xls[xmb]?$/i.test(input) ? 'xlsx' : 'csv';
    const suggested = `${input.replace(/\.[^./\\]*$/, '')} labelled.${extension}`;
    const path = await pickDestination('Save the labelled file as', suggested, {
      name: extension.toUpperCase(),
      extension,
    });
    if (!path) return;
    const { rows, warnings } = await ask({ type: 'apply', roles: chosen, path }, 'exported');
    const unmeasured = 'This project’s estimate does not cover them.';
    app.say(
      [`Saved ${count(rows, 'row')} to ${fileName(path)}.`, unmeasured, ...warnings].join(' '),
    );
    app.screen = { name: 'export' };
  }

  async function proceed(): Promise<void> {
    planning = true;
    await app.attempt(async () => {
      const chosen = $state.snapshot(roles);
      if (app.purpose === 'new') {
        const plan = await ask({ type: 'plan', roles: chosen }, 'plan');
        app.screen = { name: 'setup', importing: { ...importing, roles: chosen }, plan };
      } else if (app.purpose === 'addRows') {
        const added = `Added ${count(preview?.rows ?? 0, 'row')}.`;
        app.enter(await ask({ type: 'addRows', roles: chosen }, 'project'));
        app.say(added);
      } else if (app.purpose === 'addLabels') {
        app.say((await ask({ type: 'addLabels', roles: chosen }, 'said')).message);
        app.screen = { name: 'label' };
      } else {
        await apply(chosen);
      }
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
    {#if app.project}<Destination />{/if}
    {#if source}<ReadingChoices {source} {preview} />{/if}
    {#if preview.notes.length > 0}
      <ul class="notes small selectable">
        {#each preview.notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
    <PreviewTable {preview} bind:roles />
    <NoAnswer text={roles.text} bind:marked={roles.noAnswer} />
    <div class="options">
      {#each offered as { role, title, about } (role)}
        <label class="field">
          <span>
            <strong>{title}</strong>
            {#if app.purpose !== 'addLabels'}<span class="small">optional</span>{/if}
          </span>
          <select name={role} bind:value={roles[role]}>
            <option value={null}>None</option>
            {#each free as name (name)}
              <option value={name}>{name}</option>
            {/each}
          </select>
          <span class="small">{about}</span>
        </label>
      {/each}
      {#if app.purpose === 'new' && (roles.labels ?? roles.truth) !== null}
        <label class="row small several">
          <input type="checkbox" bind:checked={roles.several} /> A cell may list several classes, as in
          “Price; Staff”
        </label>
      {/if}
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
    <button
      disabled={planning}
      onclick={() => (app.project ? (app.screen = { name: 'label' }) : app.goHome())}
    >
      Back
    </button>
    <span class="grow"></span>
    {#if planning && app.purpose !== 'new'}
      <Working doing="Working" />
    {:else}
      {#if preview && lacking}
        <span class="muted">{lacking}</span>
      {:else if app.purpose === 'addRows'}
        <span class="muted">
          This cannot be undone, and the {app.project?.find === null ? 'estimate' : 'stopping test'} starts
          again.
        </span>
      {/if}
      <button class="primary" disabled={planning || lacking !== null} onclick={proceed}>
        {action}
      </button>
    {/if}
  {/snippet}
</Page>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 20px;
  }

  .several {
    grid-column: 1 / -1;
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
