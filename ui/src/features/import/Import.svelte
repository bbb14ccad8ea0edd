<!-- Choosing a file's columns, for a new project or for the one that is open. -->
<script lang="ts">
  import { Action, ask, query } from '../../api';
  import type { Roles } from '../../api';
  import { fileName, kindOf, pickDestination, stem } from '../../components/files';
  import Page from '../../components/Page.svelte';
  import Working from '../../components/Working.svelte';
  import { inWords, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { Importing, Source } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch, taskOf } from '../../state/task';
  import Destination from './Destination.svelte';
  import Intake from './Intake.svelte';
  import NoAnswer from './NoAnswer.svelte';
  import { opening } from './opening.svelte';
  import type { Purpose } from './opening.svelte';
  import PreviewTable from './PreviewTable.svelte';
  import ReadOptions from './ReadOptions.svelte';

  const { importing }: { importing: Importing } = $props();
  const { source, preview, fault } = $derived(importing);

  // svelte-ignore state_referenced_locally
  let roles = $state(importing.roles);
  // svelte-ignore state_referenced_locally
  let task = $state(importing.draft.task);
  let locking = $state(false);
  const work = new Action();

  const choices = $derived({ roles: $state.snapshot(roles), draft: { ...importing.draft, task } });
  const reread = (source: Source): Promise<boolean> => opening.read(source, choices);

  // It fails only for a file with no text, which Continue explains.
  const offers = query(
    () => (preview && roles.text.length > 0 ? { type: 'offers', text: [...roles.text] } : null),
    { optional: true },
  );
  const cleaned = $derived(roles.cleaning === 'cleaned' ? offers.reply?.cleanedRows : null);
  const rows = $derived(preview?.rows ?? 0);
  const free = $derived(preview?.columns.filter((name) => !roles.text.includes(name)) ?? []);
  const classColumns = [
    {
      role: 'labels',
      title: t('import-labels'),
      about: t('import-labels-about'),
    },
    {
      role: 'truth',
      title: t('import-right-answers'),
      about: t('import-right-answers-about'),
    },
  ] as const;

  const offered = $derived(
    classColumns.slice(
      0,
      {
        new: 2,
        question: 2,
        addRows: openProject.view?.hasAnswers ? 2 : 1,
        addLabels: 1,
        apply: 0,
      }[opening.purpose],
    ),
  );
  const action = $derived(
    {
      new: t('import-continue'),
      question: t('import-continue'),
      addRows: t('import-add-rows', { rows }),
      addLabels: t('import-add-labels'),
      apply: t('import-label-and-save'),
    }[opening.purpose],
  );
  const lacking = $derived.by(() => {
    if (roles.text.length === 0) return t('import-needs-text');
    return opening.purpose === 'addLabels' && roles.labels === null
      ? t('import-needs-labels')
      : null;
  });

  /** A file for the open project is split, and has columns left out, as that project's first was. */
  function choosePurpose(purpose: Purpose): void {
    const wasNew = opening.purpose === 'new';
    opening.purpose = purpose;
    if (source && wasNew) void reread({ ...source, intake: null });
  }

  async function apply(chosen: Roles): Promise<void> {
    const input = source?.paths[0] ?? '';
    const extension = preview?.usualFormat ?? 'csv';
    const suggested = t('import-labelled-name', { file: stem(input) });
    const path = await pickDestination(t('import-save-title'), suggested, kindOf(extension));
    if (!path) return;
    const { rows, warnings } = await ask({ type: 'apply', roles: chosen, path });
    const saved = t('import-applied', { rows, file: fileName(path) });
    notices.say([saved, ...warnings.map(inWords)].join(' '));
    navigation.go('export');
  }

  async function proceed(): Promise<void> {
    await work.run(async () => {
      const chosen = { ...choices.roles, truth: offered.length > 1 ? roles.truth : null };
      const { purpose } = opening;
      if (purpose === 'new' || purpose === 'question') {
        const plan = await ask({ type: 'plan', roles: chosen, task: taskOf(task) });
        navigation.screen = { name: 'setup', importing: { ...importing, ...choices }, plan };
      } else if (purpose !== 'apply') {
        if (purpose === 'addRows' && locking && openProject.view?.canLock) {
          openProject.refresh(
            await openProject.send({ type: 'lock', counts: 'unmatched', questions: 'all' }),
          );
        }
        notices.say(inWords(await openProject.send({ type: purpose, roles: chosen })));
        navigation.go('label');
      } else {
        await apply(chosen);
      }
    });
  }
</script>

<Page>
  {#if preview}
    <div>
      <h1>{t('import-title')}</h1>
      <p class="muted">
        {preview.kind === 'project'
          ? t('questions-pick-column')
          : t('import-read-as', { rows, format: preview.format })}
        {#if preview.kind === 'sample'}{t('import-sample-credit')}{/if}
      </p>
    </div>
    {#if openProject.view && source}<Destination onchoose={choosePurpose} />{/if}
    {#if source}<ReadOptions {source} {preview} onchange={reread} />{/if}
    {#if preview.notes.length > 0}
      <ul class="notes small selectable">
        {#each preview.notes as note, index (index)}<li>{inWords(note)}</li>{/each}
      </ul>
    {/if}
    <PreviewTable {preview} rows={cleaned ?? preview.firstRows} bind:roles />
    <Intake {source} {preview} offers={offers.reply} onchange={reread} bind:roles />
    {#if !preview.hasReferences}<NoAnswer text={roles.text} bind:marked={roles.noAnswer} />{/if}
    <div class="options">
      {#each offered as { role, title, about } (role)}
        <label class="field">
          <span>
            <strong>{title}</strong>
            {#if opening.purpose !== 'addLabels'}<span class="small">
                {t('common-optional')}
              </span>{/if}
          </span>
          <select name={role} bind:value={roles[role]}>
            <option value={null}>{t('import-none')}</option>
            {#each free as name (name)}
              <option value={name}>{name}</option>
            {/each}
          </select>
          <span class="small">{about}</span>
        </label>
      {/each}
      {#if opening.isStarting && task !== 'search' && (roles.labels ?? roles.truth) !== null}
        <label class="row small multi-label">
          <input
            type="checkbox"
            bind:checked={
              () => task === 'multiLabel', (on) => (task = on ? 'multiLabel' : 'singleLabel')
            }
          />
          {t('import-multi-label')}
        </label>
      {/if}
    </div>
  {:else if source && fault}
    <div class="unreadable card stack">
      <h1>{t('import-layout-title')}</h1>
      <p class="selectable" role="alert">{inWords(fault)}</p>
      <p class="muted">{t('import-layout-about')}</p>
      <ReadOptions {source} {preview} onchange={reread} layout />
    </div>
  {:else}
    <div class="unreadable card stack">
      <h1>{t('import-encoding-title')}</h1>
      <p class="muted">
        {t('import-wrong-encoding', { files: source?.paths.map(fileName) ?? [] })}
      </p>
      {#if source}<ReadOptions {source} {preview} onchange={reread} />{/if}
    </div>
  {/if}

  {#snippet actions()}
    <button
      disabled={work.busy}
      onclick={() => (openProject.view ? navigation.go('label') : home.show())}
    >
      {t('common-back')}
    </button>
    <span class="grow"></span>
    {#if work.busy && !opening.isStarting}
      <Working doing={t('import-working')} />
    {:else}
      {#if preview && lacking}
        <span class="muted">{lacking}</span>
      {:else if opening.purpose === 'addRows'}
        <span class="muted">
          {openProject.view && isSearch(openProject.view)
            ? t('import-restarts-test')
            : t('import-restarts-estimate')}
        </span>
        {#if openProject.view?.canLock}
          <label class="row" title={t('export-lock-about')}>
            <input type="checkbox" name="lock" bind:checked={locking} />
            {t('import-lock-first')}
          </label>
        {/if}
      {/if}
      <button class="primary" disabled={work.busy || lacking !== null} onclick={proceed}>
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

  .multi-label {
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
