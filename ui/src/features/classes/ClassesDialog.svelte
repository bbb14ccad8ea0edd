<!-- The code book: adding, changing, merging and deleting classes midway. -->
<script lang="ts">
  import type { ClassChange, ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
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

  /** Undo can take away the class that is chosen, which was then the newest. */
  const shown = $derived(
    chosen === null
      ? undefined
      : (project.classes.find(({ id }) => id === chosen) ?? project.classes.at(-1)),
  );

  async function change(change: ClassChange): Promise<boolean> {
    const place = project.classes.findIndex(({ id }) => id === shown?.id);
    if (!(await openProject.log({ type: 'changeClass', change }))) return false;
    if (change.type === 'add') chosen = project.classes.at(-1)?.id ?? null;
    if (change.type === 'merge') chosen = change.into;
    if (change.type === 'delete') chosen = project.classes[Math.max(0, place - 1)]?.id ?? null;
    return true;
  }

  async function keep(): Promise<boolean> {
    await openProject.saving;
    return form?.save() ?? true;
  }

  /** What has been typed is saved on the way, and a refusal keeps the person where they are. */
  async function leave(then: () => void): Promise<void> {
    if (await keep()) then();
  }
</script>

<Dialog title={t('classes-classes')} width={780} {keep}>
  <p class="muted about">{t('classes-about')}</p>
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
    </div>
    {#key `${shown?.id} ${shown?.name} ${shown?.key} ${shown?.colour} ${shown?.definition}`}
      <ClassForm {project} original={shown} onchange={change} bind:this={form} />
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
    margin-top: -12px;
  }

  .columns {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: 260px minmax(0, 1fr);
    gap: 24px;
    height: 352px;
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
