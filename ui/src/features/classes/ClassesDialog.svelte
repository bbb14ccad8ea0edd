<!-- The code book: adding, changing, splitting, merging and deleting classes midway. -->
<script lang="ts">
  import { ask, attempt } from '../../api';
  import type { Among, ClassChange, ClassEntry, ProjectView } from '../../api';
  import { pickCodebook } from '../../components/codebook';
  import Dialog from '../../components/Dialog.svelte';
  import { fileName, kindOf, pickDestination, stem } from '../../components/files';
  import { tint } from '../../components/labels';
  import { shortName } from '../../components/shortNames';
  import Steps from '../../components/Steps.svelte';
  import { number, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import ClassForm from './ClassForm.svelte';

  const { project }: { project: ProjectView } = $props();

  /** `null` for a new class. */
  // svelte-ignore state_referenced_locally
  let chosen = $state(project.classes[0]?.id ?? null);
  let form = $state<ClassForm>();
  let savedAs = $state<string | null>(null);

  /** Undo can take away the class that is chosen, which was then the newest. */
  const shown = $derived(
    chosen === null
      ? undefined
      : (project.classes.find(({ id }) => id === chosen) ?? project.classes.at(-1)),
  );

  async function change(change: ClassChange): Promise<boolean> {
    const place = project.classes.findIndex(({ id }) => id === shown?.id);
    if (!(await openProject.log({ type: 'changeClass', change }))) return false;
    if (['add', 'split', 'table'].includes(change.type))
      chosen = project.classes.at(-1)?.id ?? null;
    if (change.type === 'merge') chosen = change.into;
    if (change.type === 'delete') chosen = project.classes[Math.max(0, place - 1)]?.id ?? null;
    return true;
  }

  async function keep(): Promise<boolean> {
    await openProject.saving;
    return form?.save() ?? true;
  }

  /** What has been typed is saved on the way, and a refusal keeps the person where they are. */
  async function leave(then: () => unknown): Promise<void> {
    if (await keep()) await then();
  }

  function look(missing: Among): Promise<void> {
    return leave(() => (navigation.dialog = { missing }));
  }

  async function importCodebook(): Promise<void> {
    let entries: ClassEntry[] | undefined;
    await attempt(async () => (entries = (await pickCodebook())?.entries));
    if (entries) await change({ type: 'table', entries });
  }

  async function saveCodebook(): Promise<void> {
    const suggested = t('classes-codebook-name', { project: stem(project.path) });
    const path = await pickDestination(t('classes-save-title'), suggested, kindOf('xlsx'));
    if (path && (await attempt(() => ask({ type: 'saveCodebook', path }))))
      savedAs = fileName(path);
  }
</script>

<Dialog title={t('classes-classes')} width={820} {keep}>
  <div class="row about">
    <p class="muted grow clip" role="status">
      {savedAs ? t('common-saved', { file: savedAs }) : t('classes-about')}
    </p>
    <button class="link" onclick={() => leave(importCodebook)}>{t('classes-import')}</button>
    <button class="link" onclick={() => leave(saveCodebook)}>{t('classes-save-codebook')}</button>
  </div>
  <div class="columns">
    <div class="stack list">
      <ul>
        {#each project.classes as { id, name, key, colour, labels } (id)}
          <li>
            <button
              class="quiet"
              title={name}
              aria-current={id === shown?.id}
              style:--class={tint(colour)}
              onclick={() => leave(() => (chosen = id))}
              {@attach (button) =>
                void (id === shown?.id && button.scrollIntoView({ block: 'nearest' }))}
            >
              <kbd>{key}</kbd><bdi class="grow clip">
                {shortName(project.classes, name, 'line')}
              </bdi>
              <span class="small figures">{number(labels)}</span>
            </button>
          </li>
        {/each}
      </ul>
      <button onclick={() => leave(() => (chosen = null))}>
        {t('classes-add-class')}
      </button>
      {#if project.canFindMore && project.labelled > 0}
        <button class="link" onclick={() => look({ type: 'unfitting' })}>
          {t('themes-missing')}
        </button>
      {/if}
    </div>
    {#key JSON.stringify({ ...shown, labels: null, thin: null })}
      <ClassForm
        {project}
        original={shown}
        onchange={change}
        onsuggest={() => shown && look({ type: 'class', class: shown.id })}
        bind:this={form}
      />
    {/key}
  </div>

  {#snippet actions()}
    <Steps {project} />
    <button class="primary" onclick={() => leave(() => navigation.closeDialog())}>
      {t('common-done')}
    </button>
  {/snippet}
</Dialog>

<style>
  .about {
    gap: 16px;
    margin-top: -12px;
  }

  .columns {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: 260px minmax(0, 1fr);
    gap: 24px;
    flex: none;
    height: 424px;
  }

  ul {
    flex: 1;
    overflow-y: auto;
  }

  li button {
    width: 100%;
    padding-left: 6px;
    outline-offset: -2px;
    text-align: start;
  }

  li button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  kbd {
    border-color: transparent;
    background: color-mix(in srgb, var(--class) 26%, var(--surface));
    color: var(--text);
    text-transform: uppercase;
  }
</style>
