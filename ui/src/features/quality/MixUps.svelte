<!-- The pairs of classes that are mixed up most, with examples, and what merging them would gain. -->
<script lang="ts">
  import type { ClassView, MixUp } from '../../api';
  import Tags from '../../components/Tags.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';

  const { classes, mixUps }: { classes: ClassView[]; mixUps: MixUp[] } = $props();
</script>

{#if mixUps.length > 0}
  <section class="card panel mix-ups">
    <div class="row">
      <h2 class="grow">{t('quality-mix-ups')}</h2>
      <button class="link" onclick={() => (navigation.dialog = 'classes')}>
        {t('quality-merge-or-define')}
      </button>
    </div>
    {#each mixUps as { classes: pair, documents, examples, gain } (pair.join())}
      <div>
        <p>
          <Tags {classes} label={pair} />
          {t('quality-mixed-up', { documents })}
          {#if gain !== null}{t('quality-merging-gains', { points: Math.round(100 * gain) })}{/if}
        </p>
        {#each examples as [text, label], index (index)}
          <p class="row small example">
            <bdi class="clip grow selectable" title={text}>{text}</bdi>
            <span class="given"><Tags {classes} {label} room="tight" /></span>
          </p>
        {/each}
      </div>
    {/each}
  </section>
{/if}

<style>
  .example {
    margin: 2px 0 0 12px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }

  .given {
    flex: none;
    max-width: 50%;
    text-align: end;
  }
</style>
