<!-- How many of the rows have been labelled, or in a search read. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Sentence from '../../components/Sentence.svelte';
  import { number } from '../../i18n';
  import { isSearch } from '../../state/task';

  const { project }: { project: ProjectView } = $props();
</script>

{#snippet labelled()}<span class="figures" data-labelled>{number(project.labelled)}</span>{/snippet}

{#if isSearch(project)}
  <Sentence id="label-rows-read" {labelled} rows={project.labellable} />
{:else}
  <Sentence id="label-rows-labelled" {labelled} rows={project.labellable} />
{/if}
