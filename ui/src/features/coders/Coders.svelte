<!-- The Coders screen: how far colleagues agree, or how to begin working with them. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import Disputes from './Disputes.svelte';
  import Figures from './Figures.svelte';
  import { takeLabels } from './merging';

  const { project }: { project: ProjectView } = $props();

  const figures = query(() => ({ type: 'agreement' }), { watch: () => project.version });
  const agreement = $derived(figures.reply);

  const coders = $derived([
    t('coders-you'),
    ...(agreement?.colleagues ?? []).map(([name]) => name),
  ]);
</script>

{#snippet divided(colleagues: string[])}
  {#each colleagues as colleague, place (place)}
    <p class="muted">
      {t('coders-divided', { colleague })}
      <button class="link" onclick={() => openProject.log({ type: 'reclaim', colleague })}>
        {t('coders-take-work-back')}
      </button>
    </p>
  {/each}
{/snippet}

{#snippet buttons()}
  <button class={{ primary: coders.length === 1 }} onclick={() => (navigation.dialog = 'share')}>
    {t('coders-give-work')}
  </button>
  <button onclick={takeLabels}>{t('coders-choose-their-file')}</button>
{/snippet}

<main>
  {#if agreement && coders.length > 1}
    <div class="page">
      <div class="row top">
        <div class="grow">
          <h1>{t('coders-title')}</h1>
          {@render divided(agreement.divided)}
        </div>
        {@render buttons()}
      </div>
      <Figures {project} {agreement} {coders} />
      <Disputes {project} {agreement} {coders} />
    </div>
  {:else if agreement}
    <div class="nothing stack">
      <h1>{t('coders-intro')}</h1>
      <ol class="stack">
        <li>{t('coders-step-save')}</li>
        <li>{t('coders-step-send')}</li>
        <li>{t('coders-step-take')}</li>
      </ol>
      <div class="row">{@render buttons()}</div>
      {@render divided(agreement.divided)}
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .page {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    grid-template-columns: clamp(300px, 32%, 400px) minmax(0, 1fr);
    gap: 14px 16px;
    max-width: 1280px;
    max-height: 860px;
    margin: 0 auto;
    padding: 14px 28px 22px;
  }

  .top {
    grid-column: 1 / -1;
  }

  .nothing {
    gap: 18px;
  }

  ol {
    gap: 6px;
    padding-left: 20px;
    color: var(--muted);
    list-style: decimal;
  }

  button {
    min-height: 38px;
  }
</style>
