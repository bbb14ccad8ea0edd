<!-- The Label screen: one document at a time, with the classes to give it. -->
<script lang="ts">
  import type { ClassId, ProjectView } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import { isPlain, spelled } from '../../components/keys';
  import { inWords, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import { step } from '../../state/undo';
  import Assignment from './Assignment.svelte';
  import Document from './Document.svelte';
  import Known from './Known.svelte';
  import Side from './Side.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let marking = $state(isSearch(project) && project.last === null);

  /** A press that comes before the next document does cannot have been meant for it. */
  function decide(label: ClassId[] | null): void {
    if (project.document && !openProject.saving) {
      void openProject.log({ type: 'decide', row: project.document.row, label });
    }
  }

  /** Puts the document aside, or if it is being asked about again, confirms its label. */
  function pass(): void {
    decide(project.document?.earlier ?? null);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowRight' || marking || !isPlain(event)) return;
    event.preventDefault();
    pass();
  }
</script>

<svelte:window {onkeydown} />

<main class="sided">
  <section class="work stack">
    {#if marking && project.task.type === 'search'}
      <Known {project} sought={project.task.class} ondone={() => (marking = false)} />
    {:else}
      <Document {project} />
      <Chooser
        {project}
        subject={project.document?.row ?? null}
        initial={project.document?.earlier ?? []}
        onchoose={decide}
      />
    {/if}
    <div class="row steps">
      <button class="quiet" disabled={!project.last} onclick={() => step('undo')}>
        {t('common-undo')} <kbd>{spelled('Ctrl+Z')}</kbd>
      </button>
      {#if project.undone}
        <button class="quiet" title={inWords(project.undone.what)} onclick={() => step('redo')}>
          {t('common-redo')}
        </button>
      {/if}
      <p class="last row grow small" role="status">
        {#if project.last}
          <strong class={['clip', { short: project.last.excerpt }]} dir="auto">
            {inWords(project.last.what)}
          </strong>
          <span class="clip" dir="auto">{project.last.excerpt}</span>
        {/if}
      </p>
      {#if project.labelled > 0}<button class="quiet" onclick={() => navigation.showHistory()}>
          {t('label-history')}
        </button>{/if}
      <button class="quiet" disabled={!project.document || marking} onclick={pass}>
        {project.document?.earlier ? t('label-keep-as-it-is') : t('label-decide-later')}
        <kbd>→</kbd>
      </button>
    </div>
  </section>
  {#if project.blind}<Assignment {project} />{:else}<Side {project} />{/if}
</main>

<style>
  .work {
    gap: 12px;
    width: 100%;
    max-width: 1000px;
    max-height: 900px;
    margin: auto;
    height: 100%;
    padding: 20px 20px 12px;
  }

  .steps {
    gap: 2px;
  }

  .last {
    padding: 0 6px;
  }

  .short {
    flex: none;
    max-width: 60%;
  }
</style>
