<!-- Naming a new project's classes, and choosing its task and its method. -->
<script lang="ts">
  import { Action, ask, attempt } from '../../api';
  import type { Plan } from '../../api';
  import { asProject, fileName, pickDestination, PROJECT, stem } from '../../components/files';
  import Page from '../../components/Page.svelte';
  import Working from '../../components/Working.svelte';
  import { duration, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { Importing } from '../../state/navigation.svelte';
  import { downloadSize, fromRecipe } from '../method/method';
  import MethodPicker from '../method/MethodPicker.svelte';
  import ClassEditor from './ClassEditor.svelte';
  import TaskPicker from './TaskPicker.svelte';
  import Varied from './Varied.svelte';

  const { importing, plan }: { importing: Importing; plan: Plan } = $props();

  // svelte-ignore state_referenced_locally
  let names = $state(importing.classes);
  // svelte-ignore state_referenced_locally
  let method = $state(fromRecipe(plan.choices, plan.suggestion.recipe));
  // svelte-ignore state_referenced_locally
  let path = $state(plan.path);
  let sampling = $state(false);
  let searching = $state(false);
  let chosen = $state<string>();
  let keywords = $state('');
  const starting = new Action();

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
      return t('setup-too-slow', { time: duration(seconds) });
    }
    return language && t('setup-other-language', { language });
  });

  function search(wanted: boolean): void {
    searching = wanted;
    method.strategy = fromRecipe(plan.choices, method.recipe).strategy;
    if (wanted && classes.length === 0) names = [t('setup-relevant'), t('setup-not-relevant')];
  }

  /** The classes in the file are read again, since a cell may then list several. */
  async function allowSeveral(several: boolean): Promise<void> {
    const roles = { ...importing.roles, several };
    await attempt(async () => {
      navigation.screen = {
        name: 'setup',
        importing: { ...importing, roles },
        plan: await ask({ type: 'plan', roles }),
      };
      const parts = [method.classifier, method.strategy];
      if (several && !parts.every((id) => plan.choices.forSeveral.includes(id))) {
        method = fromRecipe(plan.choices, plan.suggestion.recipe);
      }
    });
  }

  async function move(): Promise<void> {
    const chosen = await pickDestination(t('setup-save-title'), stem(path), PROJECT);
    if (chosen) path = asProject(chosen);
  }

  async function start(): Promise<void> {
    const find = searching && sought ? { class: sought, keywords } : null;
    const request = {
      roles: importing.roles,
      classes,
      find,
      method,
      path,
      download: megabytes !== null,
    };
    await starting.run(async () => home.enter(await ask({ type: 'start', ...request })));
  }
</script>

<Page>
  <div>
    <h1>{t('setup-title')}</h1>
    <p class="muted">
      {t('setup-documents', { texts: plan.documents })}
      {#if plan.emptyRows > 0}
        {t('setup-empty-rows', { rows: plan.emptyRows })}
      {/if}
    </p>
  </div>
  <div class="columns" inert={starting.busy}>
    <section class="stack">
      <h2>
        {plan.classes.length > 0 ? t('setup-classes-found') : t('setup-type-classes')}
        {#if classes.length > 5}<span class="small">
            {t('setup-so-far', { classes: classes.length })}
          </span>{/if}
      </h2>
      {#if !sampling && plan.classes.length === 0}
        <p>
          <button class="link" onclick={() => (sampling = true)}>
            {t('setup-read-sample')}
          </button>
        </p>
      {/if}
      <ClassEditor fixed={plan.classes} bind:names />
      <TaskPicker
        {classes}
        bind:several={() => importing.roles.several, allowSeveral}
        bind:searching={() => searching, search}
        bind:sought={() => sought, (name) => (chosen = name)}
        bind:keywords
      />
    </section>
    <section class="stack method">
      {#if sampling}<Varied
          roles={importing.roles}
          ondone={() => (sampling = false)}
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
      disabled={starting.busy}
      onclick={() =>
        (navigation.screen = { name: 'import', importing: { ...importing, classes: names } })}
    >
      {t('common-back')}
    </button>
    <span class="grow row small">
      <span class="clip" title={path}>{t('setup-saves-as', { file: fileName(path) })}</span>
      <button class="link" disabled={starting.busy} onclick={move}>{t('common-change')}</button>
    </span>
    {#if starting.busy}
      <Working doing={t('setup-importing')} />
    {:else}
      {#if classes.length < 2}
        <span class="muted">{t('setup-needs-classes')}</span>
      {:else if megabytes !== null}
        <span class="small">{t('setup-download-note')}</span>
      {/if}
      <button class="primary" disabled={classes.length < 2} onclick={start}>
        {megabytes === null ? t('setup-start') : t('setup-start-and-download', { megabytes })}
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
