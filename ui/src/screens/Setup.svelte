<script lang="ts">
  import { ask, pickDestination } from '../api';
  import type { Plan } from '../api';
  import { downloadSize, fromRecipe } from '../method';
  import MethodPicker from '../parts/MethodPicker.svelte';
  import Page from '../parts/Page.svelte';
  import Working from '../parts/Working.svelte';
  import { app } from '../state.svelte';
  import type { Importing } from '../state.svelte';
  import { asProject, count, duration, fileName, PROJECT } from '../words';
  import ClassEditor from './ClassEditor.svelte';
  import Purpose from './Purpose.svelte';
  import Varied from './Varied.svelte';

  const { importing, plan }: { importing: Importing; plan: Plan } = $props();

  // svelte-ignore state_referenced_locally
  let names = $state(importing.classes);
  // svelte-ignore state_referenced_locally
  let method = $state(fromRecipe(plan.choices, plan.suggestion.recipe));
  // svelte-ignore state_referenced_locally
  let path = $state(plan.path);
  let reading = $state(false);
  let starting = $state(false);
  let searching = $state(false);
  let chosen = $state<string>();
  let keywords = $state('');

  const classes = $derived([...plan.classes, ...names].filter((name) => name.trim() !== ''));
  const megabytes = $derived(downloadSize(plan.choices, method.representation));

  // Of classes such as "excluded" and "included", the one that is wanted comes last.
  const sought = $derived(
    classes.find((name) => name === chosen) ??
      (plan.classes.length > 0 ? classes.at(-1) : classes[0]),
  );
  const why = $derived.by(() => {
    const { language, seconds } = plan.suggestion;
    if (seconds !== null) {
      return `A model would take ${duration(seconds)} to read this much here, so Word counts is chosen.`;
    }
    return language && `Many of your texts seem to be in ${language}, so Multilingual is chosen.`;
  });

  function search(wanted: boolean): void {
    searching = wanted;
    method.strategy = fromRecipe(plan.choices, method.recipe).strategy;
    if (wanted && classes.length === 0) names = ['Relevant', 'Not relevant'];
  }

  /** The classes in the file are read again, since a cell may then list several. */
  async function allowSeveral(several: boolean): Promise<void> {
    const roles = { ...importing.roles, several };
    await app.attempt(async () => {
      app.screen = {
        name: 'setup',
        importing: { ...importing, roles },
        plan: await ask({ type: 'plan', roles }, 'plan'),
      };
      const parts = [method.classifier, method.strategy];
      if (several && !parts.every((id) => plan.choices.forSeveral.includes(id))) {
        method = fromRecipe(plan.choices, plan.suggestion.recipe);
      }
    });
  }

  async function move(): Promise<void> {
    const chosen = await pickDestination('Save the project as', path, PROJECT);
    if (chosen) path = asProject(chosen);
  }

  async function start(): Promise<void> {
    starting = true;
    const find = searching && sought ? { class: sought, keywords } : null;
    const request = {
      roles: importing.roles,
      classes,
      find,
      method,
      path,
      download: megabytes !== null,
    };
    await app.attempt(async () => app.enter(await ask({ type: 'start', ...request }, 'project')));
    starting = false;
  }
</script>

<Page>
  <div>
    <h1>What are your classes?</h1>
    <p class="muted">
      You will sort {count(plan.documents, 'different text')} into them. You can change them later.
      {#if plan.emptyRows > 0}
        {count(plan.emptyRows, 'row has', 'rows have')} no text, and will be kept without a label.
      {/if}
    </p>
  </div>
  <div class="columns" inert={starting}>
    <section class="stack">
      <h2>
        {plan.classes.length > 0 ? 'Classes found in your file' : 'Type a name for each'}
        {#if classes.length > 5}<span class="small">{classes.length} so far</span>{/if}
      </h2>
      {#if !reading && plan.classes.length === 0}
        <p>
          <button class="link" onclick={() => (reading = true)}>
            Not sure yet? Read a varied sample
          </button>
        </p>
      {/if}
      <ClassEditor fixed={plan.classes} bind:names />
      <Purpose
        {classes}
        bind:several={() => importing.roles.several, allowSeveral}
        bind:searching={() => searching, search}
        bind:sought={() => sought, (name) => (chosen = name)}
        bind:keywords
      />
    </section>
    <section class="stack method">
      {#if reading}<Varied
          roles={importing.roles}
          ondone={() => (reading = false)}
        />{:else}<MethodPicker
          several={importing.roles.several}
          choices={plan.choices}
          {searching}
          note={method.recipe === plan.suggestion.recipe ? why : null}
          bind:method
        />{/if}
    </section>
  </div>

  {#snippet actions()}
    <button
      disabled={starting}
      onclick={() => (app.screen = { name: 'import', importing: { ...importing, classes: names } })}
    >
      Back
    </button>
    <span class="grow row small">
      <span class="clip" title={path}>Saves as <bdi>{fileName(path)}</bdi></span>
      <button class="link" disabled={starting} onclick={move}>Change…</button>
    </span>
    {#if starting}
      <Working doing="Importing" />
    {:else}
      {#if classes.length < 2}
        <span class="muted">Name at least two classes.</span>
      {:else if megabytes !== null}
        <span class="small">The model comes from huggingface.co. Your text stays here.</span>
      {/if}
      <button class="primary" disabled={classes.length < 2} onclick={start}>
        {megabytes === null ? 'Start' : `Start and download ${megabytes} MB`}
      </button>
    {/if}
  {/snippet}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 9fr);
    gap: 22px;
  }

  section {
    gap: 8px;
  }

  h2 .small {
    margin-left: 4px;
    font-weight: 400;
  }

  .method {
    gap: 12px;
  }
</style>
