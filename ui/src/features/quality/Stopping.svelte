<!-- What the stopping test of a search says, and what it rests on. -->
<script lang="ts">
  import type { Outlook, ProjectView, Search } from '../../api';
  import { atLeast, level, number, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  interface Props {
    project: ProjectView;
    search: Search;
    outlook: Outlook | null;
  }

  const { project, search, outlook }: Props = $props();
  const { target } = $derived(project);

  async function sample(sampling: boolean): Promise<void> {
    if (await openProject.change({ type: 'setSampling', sampling })) navigation.go('label');
  }
</script>

<section class="card panel">
  <h2>{t('quality-stopping-test')}</h2>
  <p class={['verdict', { met: search.stop }]}>
    {search.stop ? t('quality-passed', { target }) : t('quality-not-passed', { target })}
  </p>
  <dl class="facts figures">
    <dt>{t('quality-read')}</dt>
    <dd>{number(search.read)}</dd>
    {#if search.unreadLabelled > 0}
      <dt>{t('quality-labelled-unread')}</dt>
      <dd>{number(search.unreadLabelled)}</dd>
    {/if}
    <dt>{t('quality-not-screened')}</dt>
    <dd>{number(search.unscreened)}</dd>
    <dt>{t('quality-found-by-search')}</dt>
    <dd>{number(search.found - search.untested)}</dd>
    {#if search.untested > 0}
      <dt>{t('quality-found-untested')}</dt>
      <dd>{number(search.untested)}</dd>
    {/if}
    <dt>{t('quality-still-unfound-at-most')}</dt>
    <dd>{number(search.mostMissed ?? search.unscreened)}</dd>
    <dt>{t('quality-least-recall')}</dt>
    <dd>
      {search.recallAtLeast === null ? t('quality-needs-find') : atLeast(search.recallAtLeast)}
    </dd>
  </dl>
  {#if outlook}
    <h2>{t('quality-left-to-read')}</h2>
    <dl class="facts figures">
      {#each outlook.toRead as [recall, documents] (recall)}
        <dt>{t('quality-for-recall', { recall: level(recall) })}</dt>
        <dd>{documents > 0 ? number(documents) : t('quality-assured')}</dd>
      {/each}
    </dl>
  {/if}
  {#if project.isSampling}
    <button onclick={() => sample(false)}>{t('quality-back-to-likeliest')}</button>
  {:else if outlook?.sample}
    <p>{t('quality-sample-is-sooner', { documents: outlook.sample })}</p>
    <button onclick={() => sample(true)}>{t('quality-read-sample')}</button>
  {/if}
  <p class="small">
    {t('quality-stopping-about')}
  </p>
  <p class="small">
    {t('quality-stopping-source')}
  </p>
</section>
