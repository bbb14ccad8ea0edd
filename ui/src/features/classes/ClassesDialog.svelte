<!-- The code book: adding, changing, merging and deleting classes midway. -->
<script lang="ts">
  import type { ClassChange, ClassId, ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { tint } from '../../components/labels';
  import { inWords, number, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { step } from '../../state/undo';
  import ClassForm from './ClassForm.svelte';

  const { project }: { project: ProjectView } = $props();

  /** `null` for a new class. */
  // svelte-ignore state_referenced_locally
  let chosen = $state(project.classes[0]?.id ?? null);
  let form = $state<ClassForm>();
  /** Edits made here that Undo can take back. */
  let edits = $state(0);

  const shown = $derived(project.classes.find(({ id }) => id === chosen));
  const newest = (): ClassId | null => project.classes.at(-1)?.id ?? null;

  async function change(change: ClassChange): Promise<boolean> {
    const place = project.classes.findIndex(({ id }) => id === chosen);
    if (!(await openProject.log({ type: 'changeClass', change }))) return false;
    edits++;
    if (change.type === 'add') chosen = newest();
    if (change.type === 'merge') chosen = change.into;
    if (change.type === 'delete') chosen = project.classes[Math.max(0, place - 1)]?.id ?? null;
    return true;
  }

  /** What has been typed is saved on the way, and a refusal keeps the person where they are. */
  async function leave(then: () => void): Promise<void> {
    if (await form?.save()) then();
  }

  async function undo(): Promise<void> {
    await step('undo');
    [edits, chosen] = [edits - 1, shown?.id ?? newest()];
  }
</script>

<Dialog title={t('classes-classes')} width={780}>
  <div class="columns">
    <div class="stack list">
      <ul>
        {#each project.classes as { id, name, key, colour, labels } (id)}
          <li>
            <button
              class="quiet"
              title={name}
              aria-current={id === chosen}
              style:--class={tint(colour)}
              onclick={() => leave(() => (chosen = id))}
              {@attach (button) =>
                void (id === chosen && button.scrollIntoView({ block: 'nearest' }))}
            >
              <kbd>{key}</kbd><bdi class="grow clip">{name}</bdi>
              <span class="small figures">{number(labels)}</span>
            </button>
          </li>
        {/each}
      </ul>
      <button onclick={() => leave(() => (chosen = null))}>
        {t('classes-add-class')}
      </button>
    </div>
    {#key `${chosen} ${shown?.name} ${shown?.key} ${shown?.colour} ${shown?.definition}`}
      <ClassForm {project} original={shown} onchange={change} bind:this={form} />
    {/key}
  </div>

  {#snippet actions()}
    {#if edits > 0 && project.last}
      <button class="quiet" onclick={undo}>{t('common-undo')}</button>
      <span class="grow small clip" role="status">{inWords(project.last.what)}</span>
    {:else}
      <span class="grow small">
        {t('classes-about')}
        {#if project.checkStands}
          {t('classes-ends-check')}
        {/if}
      </span>
    {/if}
    <button class="primary" onclick={() => leave(() => navigation.closeDialog())}>
      {t('common-done')}
    </button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: 260px minmax(0, 1fr);
    gap: 24px;
    height: 380px;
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
