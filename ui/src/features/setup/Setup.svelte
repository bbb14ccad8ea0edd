<!-- Naming a new project's classes, and choosing its task and its method. -->
<script lang="ts">
  import { Action, ask, attempt, query } from '../../api';
  import type { ClassEntry, Plan, Task } from '../../api';
  import { pickCodebook } from '../../components/codebook';
  import Criteria from '../../components/Criteria.svelte';
  import { fileName, pickDestination, PROJECT, stem } from '../../components/files';
  import Page from '../../components/Page.svelte';
  import Working from '../../components/Working.svelte';
  import { duration, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { Importing } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { taskOf } from '../../state/task';
  import { downloadSize, fromRecipe, isOffered, sameModel } from '../method/method';
  import MethodPicker from '../method/MethodPicker.svelte';
  import AlsoPicker from './AlsoPicker.svelte';
  import ClassEditor from './ClassEditor.svelte';
  import { describes, named } from './entries';
  import SuggestDialog from './SuggestDialog.svelte';
  import TaskPicker from './TaskPicker.svelte';
  import Varied from './Varied.svelte';

  const { importing, plan: first }: { importing: Importing; plan: Plan } = $props();

  // svelte-ignore state_referenced_locally
  const [{ draft }, { choices, suggestion, classes: inFile }] = [importing, first];
  let suggested = fromRecipe(choices, suggestion.recipe);

  // svelte-ignore state_referenced_locally
  const isQuestion = importing.preview?.kind === 'project';
  // svelte-ignore state_referenced_locally
  const column = importing.roles.text.join(', ');
  // svelte-ignore state_referenced_locally
  const hasReferences = importing.preview?.kind === 'file' && importing.preview.hasReferences;
  let name = $state(openProject.view?.questions.some((own) => own.name === column) ? '' : column);

  /** Those that were typed or brought, and those of them that describe a class in the file. */
  let entries = $state.raw(
    draft.task === 'search' && draft.classes.length + inFile.length === 0
      ? forSearch()
      : draft.classes.filter((entry) => !isInFile(entry, first)),
  );
  let details = $state.raw(draft.classes.filter((entry) => isInFile(entry, first)));
  let lender = $state(draft.lender);
  let method = $state({
    ...(draft.method && isOffered(choices, draft.method) ? draft.method : suggested),
  });
  let moved = $state(draft.path);
  let sampling = $state(false);
  /** `null` until the person changes the task that the first plan was for. */
  let changed = $state<Task['type'] | null>(null);
  let chosen = $state(draft.sought);
  let keywords = $state(draft.keywords);
  let criteria = $state(draft.criteria);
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

  const fixed = $derived(
    plan.classes.map((own) => details.findLast((entry) => describes(entry, own)) ?? named(own)),
  );
  const classes = $derived(
    [...plan.classes, ...entries.map(({ name }) => name)].filter((name) => name.trim() !== ''),
  );
  const lacking = $derived.by(() => {
    if (classes.length < plan.fewestClasses) return t('setup-needs-classes');
    return isQuestion && name.trim() === '' ? t('questions-needs-name') : null;
  });
  const megabytes = $derived(downloadSize(plan.choices, method.representation));

  // Of classes such as "excluded" and "included", the one that is wanted comes last.
  const sought = $derived(
    classes.find((name) => name === chosen) ??
      (plan.classes.length > 0 ? classes.at(-1) : classes[0]),
  );
  const isReview = $derived(hasReferences && type === 'search');
  const maybe = $derived(
    classes.find((own) => own !== sought && describes(named(t('setup-maybe')), own)),
  );
  const why = $derived.by(() => {
    const { language, seconds } = plan.suggestion;
    if (seconds !== null) {
      return t('setup-too-slow', { time: duration(seconds) });
    }
    return language && t('setup-other-language', { language });
  });

  function forSearch(): ClassEntry[] {
    const screening = [t('setup-include'), t('setup-maybe'), t('setup-exclude')];
    return (hasReferences ? screening : [t('setup-relevant'), t('setup-not-relevant')]).map(named);
  }

  function isInFile(entry: ClassEntry, { classes }: Plan): boolean {
    return classes.some((own) => describes(entry, own));
  }

  /** They follow what has been typed, and take the place of any with their names. */
  function take(more: ClassEntry[]): void {
    const stays = ({ name }: ClassEntry): boolean =>
      name.trim() !== '' && !more.some((entry) => describes(entry, name));
    details = [...details, ...more.filter((entry) => isInFile(entry, plan))];
    entries = [...entries.filter(stays), ...more.filter((entry) => !isInFile(entry, plan))];
  }

  function importCodebook(): Promise<boolean> {
    return attempt(async () => {
      const found = await pickCodebook();
      if (!found) return;
      take(found.entries);
      lender =
        found.examples > 0 ? { path: found.path, examples: found.examples, isUsed: true } : null;
      if (found.several && type === 'singleLabel') setTask('multiLabel');
    });
  }

  function setTask(wanted: Task['type']): void {
    if ([type, wanted].includes('search')) method.strategy = plan.choices.defaultStrategy;
    if (wanted === 'search' && classes.length === 0) entries = forSearch();
    changed = wanted;
  }

  function back(): void {
    // Another column may be in another language, for which another model is suggested.
    const isOwn = !sameModel(method, suggested) || method.strategy !== suggested.strategy;
    const kept = {
      task: type,
      classes: [...details, ...entries],
      lender,
      sought: chosen,
      keywords,
      criteria,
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
      entries: [...details, ...entries],
      lender: lender?.isUsed && type !== 'search' ? lender.path : null,
      name,
      task: taskOf(type, sought, keywords, maybe),
      criteria: isReview ? criteria : '',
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
      <p class="row ways">
        {#if plan.classes.length === 0 && !isReview}
          <button class="link" onclick={() => (navigation.dialog = 'suggest')}>
            {t('themes-suggest')}
          </button>
          <button class="link" onclick={() => (sampling = true)}>{t('setup-read-sample')}</button>
        {/if}
        <button class="link" onclick={importCodebook}>{t('classes-import')}</button>
      </p>
      <ClassEditor {fixed} keys={plan.keys} onpasted={take} bind:entries />
      {#if isReview}<p class="small">{t('setup-reasons')}</p>{/if}
      {#if lender && type !== 'search'}
        <label class="row lender">
          <input type="checkbox" name="lender" bind:checked={lender.isUsed} />
          {t('setup-learn-from', { examples: lender.examples, file: fileName(lender.path) })}
        </label>
      {/if}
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
      {#if plan.also.length > 0 && !isReview}<AlsoPicker offers={plan.also} bind:also />{/if}
    </section>
    <section class="stack method">
      {#if isReview}<Criteria bind:criteria />{/if}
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
    {#if isQuestion}
      <label class="grow row question">
        <strong>{t('questions-new-name')}</strong>
        <input
          type="text"
          name="question"
          dir="auto"
          placeholder={t('questions-name-hint')}
          bind:value={name}
        />
      </label>
    {:else}
      <span class="grow row small">
        <span class="clip" title={path}>{t('setup-saves-as', { file: fileName(path) })}</span>
        <button class="link" disabled={starting.busy} onclick={move}>{t('common-change')}</button>
      </span>
    {/if}
    {#if starting.busy}
      <Working doing={t('setup-importing')} />
    {:else}
      {#if lacking}
        <span class="muted">{lacking}</span>
      {:else if megabytes !== null}
        <span class="small">{t('setup-download-note')}</span>
      {/if}
      <button class="primary" disabled={lacking !== null || replanned.loading} onclick={start}>
        {megabytes === null ? t('setup-start') : t('setup-start-and-download', { megabytes })}
      </button>
    {/if}
  {/snippet}
</Page>

{#if navigation.dialog === 'suggest'}
  <SuggestDialog roles={importing.roles} {method} onuse={take} />
{/if}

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

  .ways {
    flex-wrap: wrap;
    gap: 0 14px;
    font-size: 13px;
  }

  .question {
    margin-left: 12px;
    white-space: nowrap;
  }

  .question input {
    max-width: 240px;
  }

  .lender,
  .thin {
    font-size: 13px;
  }

  .method {
    gap: 12px;
  }
</style>
