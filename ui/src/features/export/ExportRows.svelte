<!-- Which rows an export holds. -->
<script lang="ts">
  import type { Only, ProjectView } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { t } from '../../i18n';
  import { isSearch } from '../../state/task';

  let { project, only = $bindable() }: { project: ProjectView; only: Only } = $props();

  const sources = $derived([
    { title: t('export-every-row'), given: false, confidence: null },
    { title: t('export-only-given'), given: true, confidence: null },
    ...(isSearch(project) ? [] : [0.7, 0.8, 0.9, 0.95]).map((confidence) => ({
      title: t('export-from-confidence', { confidence }),
      given: false,
      confidence,
    })),
  ]);

  function choose(index: number): void {
    const { given = false, confidence = null } = sources[index] ?? {};
    only = { ...only, given, confidence };
  }
</script>

<div role="group" aria-label={t('export-rows-to-export')}>
  <select
    name="rows"
    aria-label={t('export-which-labels')}
    onchange={(event) => choose(event.currentTarget.selectedIndex)}
  >
    {#each sources as { title } (title)}<option>{title}</option>{/each}
  </select>
  <select
    name="class"
    aria-label={t('export-which-class')}
    bind:value={() => only.class, (id) => (only = { ...only, class: id })}
  >
    <option value={null}>{t('common-any-class')}</option>
    <ClassOptions classes={project.classes} room="tight" />
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 8px;
  }
</style>
