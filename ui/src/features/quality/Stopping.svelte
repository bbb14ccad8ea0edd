<!-- What the stopping test of a search says, and what it rests on. -->
<script lang="ts">
  import type { Search } from '../../api';
  import { atLeast, number, t } from '../../i18n';

  const { search, target }: { search: Search; target: number } = $props();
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
  <p class="muted">
    {t('quality-stopping-about')}
  </p>
  <p class="small">
    {t('quality-stopping-source')}
  </p>
</section>
