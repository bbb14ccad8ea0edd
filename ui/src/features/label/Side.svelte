<!-- Beside the document: how good the labels are, what to do next, and the counts. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Counts from '../../components/Counts.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import Advice from '../quality/Advice.svelte';
  import Curve from '../quality/Curve.svelte';
  import Figure from '../quality/Figure.svelte';
  import Target from '../quality/Target.svelte';
  import CriteriaInSight from '../review/CriteriaInSight.svelte';
  import Labelled from './Labelled.svelte';
  import ModelStatus from './ModelStatus.svelte';

  const { project }: { project: ProjectView } = $props();
</script>

<aside data-settled={project.settled}>
  {#if project.review || project.criteria}
    <section><CriteriaInSight criteria={project.criteria} /></section>
  {/if}
  <section class="quality" hidden={project.review === 'fullText'}>
    <Figure quality={project.quality} />
    <Curve {project} />
    <div class="advised"><Advice {project} /></div>
    {#if project.outdatedChecks > 0}
      <p class="caution outdated">
        {t('label-outdated-checks', { checks: project.outdatedChecks })}
        <button
          class="link"
          onclick={() => openProject.change({ type: 'revisit', pile: 'outdatedChecks' })}
        >
          {t('label-look-again')}
        </button>
      </p>
    {:else if project.secondLooks > 0 && project.revisiting === 0}
      <p class="small outdated second-look">
        {t('label-second-looks', { checks: project.secondLooks })}
        <button
          class="link"
          onclick={() => openProject.change({ type: 'revisit', pile: 'secondLook' })}
        >
          {t('label-look-again')}
        </button>
      </p>
    {/if}
    <div class="row">
      <Target {project} />
      <span class="grow"></span>
      {#if project.next.type !== 'goOn'}
        <button class="link" onclick={() => navigation.go('quality')}>
          {project.next.type === 'check' ? t('label-go-to-final-check') : t('label-go-to-quality')}
        </button>
      {:else if project.review && project.quality.type === 'search' && project.quality.stop}
        <button class="link" onclick={() => navigation.go('results')}>
          {t('review-go-to-results')}
        </button>
      {:else if project.checkOutdated}
        <span class="small">{t('label-check-outdated')}</span>
      {/if}
    </div>
  </section>

  <section class="counts stack">
    <div class="row">
      <h2 class="grow">
        <Labelled {project} />
      </h2>
      <button class="link" onclick={() => (navigation.dialog = 'classes')}>
        {t('label-edit-classes')}
      </button>
    </div>
    {#if project.parked + project.copies + project.bulk > 0 || isSearch(project)}
      <div class="row small others">
        {#if project.copies > 0}<span>{t('label-more-copies', { rows: project.copies })}</span>{/if}
        {#if project.bulk > 0}<span>{t('label-more-in-bulk', { rows: project.bulk })}</span>{/if}
        {#if project.parked > 0}
          <button
            class="link"
            onclick={() => openProject.change({ type: 'revisit', pile: 'parked' })}
          >
            {t('label-decide-parked', { documents: project.parked })}
          </button>
        {/if}
        {#if project.doubts > 0}
          <button
            class="link"
            onclick={() => (navigation.dialog = { duplicates: { type: 'doubtful', at: 0 } })}
          >
            {t('review-judge-doubts', { doubts: project.doubts })}
          </button>
        {/if}
        {#if isSearch(project) && project.review !== 'fullText'}
          <button class="link" onclick={() => (navigation.dialog = 'keywords')}>
            {t('label-edit-keywords')}
          </button>
        {/if}
      </div>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="list" tabindex="0">
      <Counts
        counts={project.classes.map((one) => ({ ...one, count: one.labels }))}
        onfind={project.canFindMore ? (findMore) => (navigation.dialog = { findMore }) : undefined}
      />
    </div>
  </section>

  {#if project.review !== 'fullText'}
    <section><ModelStatus {project} onchange={() => (navigation.dialog = 'method')} /></section>
  {/if}
</aside>

<style>
  .others {
    flex-wrap: wrap;
    row-gap: 0;
  }

  aside {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  section {
    padding: 12px 20px;
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  .quality {
    padding-top: 18px;
  }

  .advised {
    min-height: 57px;
    margin: 8px 0 6px;
    font-size: 13px;
  }

  /* Under a review's criteria, the counts need the room. */
  section + .quality .advised {
    min-height: 38px;
  }

  .outdated {
    margin-bottom: 8px;
    padding-block: 5px;
    font-size: 12px;
  }

  .counts {
    flex: 1;
    gap: 6px;
    min-height: 96px;
  }

  .counts .row {
    min-height: 24px;
  }

  .counts .row:first-child .link {
    font-size: 13px;
  }

  .list {
    margin-right: -14px;
    padding-right: 14px;
    overflow-y: auto;
  }
</style>
