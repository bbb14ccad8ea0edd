<!-- Locking the labels that have been handed in, and unlocking them. -->
<script lang="ts">
  import type { ClassCounts, ExportedQuestions, ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { openProject } from '../../state/project.svelte';

  interface Props {
    project: ProjectView;
    counts: ClassCounts;
    questions: ExportedQuestions;
    /** Locking is the step after an export, so it then comes into sight. */
    isNext: boolean;
  }

  const { project, counts, questions, isNext }: Props = $props();

  async function unlock(): Promise<void> {
    const asked = {
      title: t('export-unlock-title'),
      message: t('export-unlock-about'),
      yes: t('export-unlock'),
    };
    if (await confirm(asked)) await openProject.log({ type: 'unlock' });
  }
</script>

{#if project.canLock || project.locked > 0}
  <section
    class="card row"
    data-locked={project.locked}
    {@attach (card) => {
      if (isNext) card.scrollIntoView({ block: 'nearest' });
    }}
  >
    <p class="grow small">
      {project.locked > 0 ? t('export-locked', { rows: project.locked }) : t('export-lock-about')}
    </p>
    {#if project.locked > 0}<button class="link" onclick={unlock}>{t('export-unlock')}</button>{/if}
    {#if project.canLock}
      <button onclick={() => openProject.log({ type: 'lock', counts, questions })}>
        {project.locked > 0 ? t('export-lock-new') : t('export-lock')}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-top: 8px;
    scroll-margin: 16px;
    padding: 10px 13px;
  }
</style>
