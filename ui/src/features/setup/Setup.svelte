<!-- Naming a new project's classes, and choosing its task and its method. -->
<script lang="ts">
  import { Action, ask, query } from '../../api';
  import type { Plan, Task } from '../../api';
  import { fileName, pickDestination, PROJECT, stem } from '../../components/files';
  import Page from '../../components/Page.svelte';
  import Working from '../../components/Working.svelte';
  import { duration, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { Importing } from '../../state/navigation.svelte';
  import { taskOf } from '../../state/task';
  import { downloadSize, fromRecipe, isOffered, sameModel } from '../method/method';
  import MethodPicker from '../method/MethodPicker.svelte';
  import AlsoPicker from './AlsoPicker.svelte';
  import ClassEditor from './ClassEditor.svelte';
  import TaskPicker from './TaskPicker.svelte';
  import Varied from './Varied.svelte';

  const { importing, plan: first }: { importing: Importing; plan: Plan } = $props();

  // svelte-ignore state_referenced_locally
  const [{ draft }, { choices, suggestion }] = [importing, first];
  let suggested = fromRecipe(choices, suggestion.recipe);

  let names = $state(draft.classes);
  let method = $state({
    ...(draft.method && isOffered(choices, draft.method) ? draft.method : suggested),
  });
  let moved = $state(draft.path);
  let sampling = $state(false);
  /** `null` until the person changes the task that the first plan was for. */
  let changed = $state<Task['type'] | null>(null);
  let chosen = $state(draft.sought);
  let keywords = $state(draft.keywords);
  let also = $state(draft.also.filter((name) => first.also.some(({ column }) => column === name)));
  const starting = new Action();

  const type = $derived(changed ?? draft.task);
  const path = $derived(moved ?? first.path);

  // Each task has its own choice of methods, and reads the classes in the file in its own way.
  const replanned = query(
    () => changed && { type: 'plan', roles: importing.roles, task: taskOf(changed) },
    {
      onreply: ({ choices, suggestion }) => {
        const follows = sameModel(method, suggested);
        suggested = fromRecipe(choices, suggestion.recipe);
        if (!isOffered(choices, method)) method = { ...suggested };
        else if (follows) method = { ...suggested, strategy: method.strategy };
      },
      onfailure: (): void => void (changed = replanned.answered?.task.type ?? null),
    },
  );
  const plan = $derived(replanned.reply ?? first);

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

  function setTask(wanted: Task['type']): void {
    if ([type, wanted].includes('search')) method.strategy = plan.choices.defaultStrategy;
    if (wanted === 'search' && classes.length === 0)
      names = [t('setup-relevant'), t('setup-not-relevant')];
    changed = wanted;
  }

  function back(): void {
    // Another column may be in another language, for which another model is suggested.
    const isOwn = !sameModel(method, suggested) || method.strategy !== suggested.strategy;
    const kept = {
      task: type,
      classes: names,
      sought: chosen,
      keywords,
      also,
      method: isOwn ? method : null,
      path: moved,
    };
    navigation.screen = {
      name: 'import',
      importing: { ...importing, draft: $state.snapshot(kept) },
    };
  }

  async function move(): Promise<void> {
    const chosen = await pickDestination(t('setup-save-title'), stem(path), PROJECT);
    if (chosen) moved = chosen;
  }

  async function start(): Promise<void> {
    const request = {
      roles: { ...importing.roles, also },
      classes,
      task: taskOf(type, sought, keywords),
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
      <ClassEditor fixed={plan.classes} keys={plan.keys} bind:names />
      {#if plan.thin.length > 0 && type !== 'search'}
        <p class="caution thin">
          {t('setup-thin', {
            name: plan.thin[0] ?? '',
            others: plan.thin.length - 1,
            fewest: plan.fewestExamples,
          })}
        </p>
      {/if}
      <TaskPicker
        {classes}
        roles={importing.roles}
        bind:type={() => type, setTask}
        bind:sought={() => sought, (name) => (chosen = name ?? null)}
        bind:keywords
      />
      {#if plan.also.length > 0}<AlsoPicker offers={plan.also} bind:also />{/if}
    </section>
    <section class="stack method">
      {#if sampling}<Varied
          roles={importing.roles}
          ondone={() => (sampling = false)}
        />{:else}<MethodPicker
          choices={plan.choices}
          note={method.recipe === plan.suggestion.recipe ? why : null}
          bind:method
        />{/if}
    </section>
  </div>

  {#snippet actions()}
    <button disabled={starting.busy} onclick={back}>
      {t('common-back')}
    </button>
    <span class="grow row small">
      <span class="clip" title={path}>{t('setup-saves-as', { file: fileName(path) })}</span>
      <button class="link" disabled={starting.busy} onclick={move}>{t('common-change')}</button>
    </span>
    {#if starting.busy}
      <Working doing={t('setup-importing')} />
    {:else}
      {#if classes.length < plan.fewestClasses}
        <span class="muted">{t('setup-needs-classes')}</span>
      {:else if megabytes !== null}
        <span class="small">{t('setup-download-note')}</span>
      {/if}
      <button
        class="primary"
        disabled={classes.length < plan.fewestClasses || replanned.loading}
        onclick={start}
      >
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

  .thin {
    font-size: 13px;
  }

  .method {
    gap: 12px;
  }
</style>
