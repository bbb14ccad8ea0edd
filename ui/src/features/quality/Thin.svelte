<!-- The classes that have too few examples, each with a way to find more. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import { shortName } from '../../components/shortNames';
  import { number, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  const { project, fewest }: { project: ProjectView; fewest: number } = $props();
  const thin = $derived(
    project.classes.filter(({ thin }) => thin).toSorted((a, b) => a.labels - b.labels),
  );
</script>

{#if thin.length > 0 && !project.finished}
  <section class="caution stack">
    <p>{t('quality-thin', { classes: thin.length, fewest })}</p>
    <div class="row">
      {#each thin as { id, name, labels } (id)}
        <button
          title={t('classes-find-title', { name })}
          disabled={!project.canFindMore}
          onclick={() => (navigation.dialog = { findMore: id })}
        >
          <bdi class="clip">{shortName(project.classes, name, 'line')}</bdi>
          <span class="small figures">{number(labels)}</span>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    gap: 8px;
  }

  .row {
    flex-wrap: wrap;
    gap: 6px;
    max-height: 96px;
    overflow-y: auto;
  }

  button {
    max-width: 260px;
    height: 28px;
    font-size: 13px;
  }
</style>
