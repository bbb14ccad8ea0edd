<!-- Beside a blind sample: how far it has got, and what to do with it. The machine says nothing. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import { t } from '../../i18n';
  import CriteriaInSight from '../review/CriteriaInSight.svelte';
  import Labelled from './Labelled.svelte';

  const { project }: { project: ProjectView } = $props();
  const defined = $derived(project.classes.filter(({ definition }) => definition !== ''));
</script>

<aside class="panel" data-settled={project.settled}>
  <h2>
    <Labelled {project} />
  </h2>
  <Bar share={project.labelled / Math.max(1, project.labellable)} label={t('label-progress')} />
  <p>
    {t('label-assignment')}
  </p>
  {#if project.criteria}<div><CriteriaInSight criteria={project.criteria} /></div>{/if}
  <p class="small selectable"><bdi>{project.path}</bdi></p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <dl class="selectable" tabindex={defined.length > 0 ? 0 : undefined}>
    {#each defined as { name, definition } (name)}
      <dt><strong><bdi>{name}</bdi></strong></dt>
      <dd class="muted" dir="auto">{definition}</dd>
    {/each}
  </dl>
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
    background: var(--surface);
    overflow-wrap: anywhere;
  }

  dl {
    flex: 1;
    overflow-y: auto;
    font-size: 13px;
  }

  dd {
    margin-bottom: 8px;
    white-space: pre-wrap;
  }
</style>
