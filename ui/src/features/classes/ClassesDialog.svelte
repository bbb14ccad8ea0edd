<!-- The code book: adding, changing, merging and deleting classes midway. -->
<script lang="ts">
  import type { ClassChange, ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { tint } from '../../components/labels';
  import { number, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { step } from '../../state/undo';
  import { hasCheck } from '../quality/advice';
  import ClassForm from './ClassForm.svelte';

  const { project }: { project: ProjectView } = $props();

  /** A place beyond the last is a new class. */
  let chosen = $state(0);
  let form = $state<ClassForm>();
  /** Edits made here that Undo can take back. */
  let edits = $state(0);

  const shown = $derived(project.classes[chosen]);

  async function change(change: ClassChange): Promise<boolean> {
    const done = await openProject.log({ type: 'changeClass', change });
    if (done) edits++;
    if (done && change.type === 'merge') chosen = change.into - +(change.into > change.from);
    if (done && change.type === 'delete') chosen = Math.max(0, chosen - 1);
    return done;
  }

  /** What has been typed is saved on the way, and a refusal keeps the person where they are. */
  async function leave(then: () => void): Promise<void> {
    if (await form?.save()) then();
  }

  async function undo(): Promise<void> {
    await step('undo');
    [edits, chosen] = [edits - 1, Math.min(chosen, project.classes.length - 1)];
  }
</script>

<Dialog title={t('classes-classes')} width={780}>
  <div class="columns">
    <div class="stack list">
      <ul>
        {#each project.classes as { name, key, colour, labels }, index (index)}
          <li>
            <button
              class="quiet"
              title={name}
              aria-current={index === chosen}
              style:--class={tint(colour)}
              onclick={() => leave(() => (chosen = index))}
              {@attach (button) =>
                void (index === chosen && button.scrollIntoView({ block: 'nearest' }))}
            >
              <kbd>{key}</kbd><bdi class="grow clip">{name}</bdi>
              <span class="small figures">{number(labels)}</span>
            </button>
          </li>
        {/each}
      </ul>
      <button onclick={() => leave(() => (chosen = project.classes.length))}>
        {t('classes-add-class')}
      </button>
    </div>
    {#key `${chosen} ${shown?.name} ${shown?.key} ${shown?.colour} ${shown?.definition}`}
      <ClassForm {project} place={chosen} onchange={change} bind:this={form} />
    {/key}
  </div>

  {#snippet actions()}
    {#if edits > 0 && project.last}
      <button class="quiet" onclick={undo}>{t('common-undo')}</button>
      <span class="grow small clip" role="status">{project.last.what}</span>
    {:else}
      <span class="grow small">
        {t('classes-about')}
        {#if hasCheck(project)}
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
