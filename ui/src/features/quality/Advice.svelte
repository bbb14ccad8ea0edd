<!-- What to do next, and how the rows that were added last are doing. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ProjectView } from '../../api';
  import NewRows from '../../components/NewRows.svelte';
  import { inWords } from '../../i18n';

  const { project }: { project: ProjectView } = $props();

  const isForShares = $derived(
    project.margin !== null && !project.finished && project.quality.type !== 'checking',
  );
  const precision = query(() => (isForShares ? { type: 'precision' } : null), {
    // It takes a fit of its own, so not after every label.
    watch: () => [
      project.margin,
      project.model.type,
      project.tables.weight,
      Math.floor(project.labelled / 5),
    ],
    paced: true,
    optional: true,
  });
</script>

<p class={['advice', { caution: project.failure }]}>
  {inWords(project.failure ?? (isForShares ? precision.reply : project.advice))}
</p>
<NewRows {project} />
