<!-- The Label screen: one document at a time, with the classes to give it. -->
<script lang="ts">
  import type { ClassId, ProjectView } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import { isPlain } from '../../components/keys';
  import Steps from '../../components/Steps.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import Assignment from './Assignment.svelte';
  import Document from './Document.svelte';
  import Known from './Known.svelte';
  import Side from './Side.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let marking = $state(isSearch(project) && project.review !== 'fullText' && project.last === null);

  function decide(label: ClassId[] | null): void {
    if (project.document) {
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
      <Steps {project} />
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
</style>
