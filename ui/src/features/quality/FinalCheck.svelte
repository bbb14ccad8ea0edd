<!-- Beginning a final check, its progress, and the results of all that were tried. -->
<script lang="ts">
  import type { CheckSize, ProjectView, QualityView, RequestFor, TriedCheck } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import Option from '../../components/Option.svelte';
  import { fixed, inWords, number, percent, range, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project, quality }: { project: ProjectView; quality: QualityView } = $props();
  const { offer, checks } = $derived(quality);

  let chosen = $state<number | null>(null);
  let leaving = $state(false);

  const standing = $derived(checks.find(({ state }) => state === 'current' || state === 'running'));
  const earlier = $derived(checks.filter((check) => check !== standing).toReversed());
  const sizes = $derived(offer.type === 'open' ? offer.sizes : []);
  const usual = $derived(offer.type === 'open' ? offer.usual : null);
  const size = $derived(
    sizes.find(({ rows }) => rows === chosen) ?? sizes.find(({ rows }) => rows === usual),
  );
  const target = $derived(project.target);

  function about({ margin, enough, all }: CheckSize): string {
    if (all) return t('quality-size-all');
    const width = margin === null ? '' : t('quality-margin', { points: fixed(100 * margin, 1) });
    return enough ? `${width} ${t('quality-should-show', { target })}` : width;
  }

  function past({ result, seen, rows }: TriedCheck): string {
    return result
      ? t('quality-past-check', {
          value: percent(result.accuracyPlus.value, 1),
          range: range(result.accuracyPlus),
        })
      : t('quality-unfinished-check', { seen, rows });
  }

  async function toLabel(request: RequestFor<ProjectView>): Promise<void> {
    leaving = true;
    if (await openProject.log(request)) navigation.go('label');
    leaving = false;
  }
</script>

<section class="card panel">
  <h2>{t('quality-final-check')}</h2>
  {#if standing?.result}
    {const result = $derived(standing.result)}
    {const met = $derived(project.quality.type === 'checked' && project.quality.met)}
    <p class={['verdict', { met }]}>
      {met ? t('quality-target-met', { target }) : t('quality-target-not-shown', { target })}
    </p>
    <dl class="facts figures">
      <dt>{t('quality-rows-checked')}</dt>
      <dd>{number(standing.rows)}</dd>
      <dt>{t('quality-machines-errors')}</dt>
      <dd>{number(result.wrong)}</dd>
      {#if result.undecided > 0}
        <dt>{t('quality-undecided')}</dt>
        <dd>{number(result.undecided)}</dd>
      {/if}
      {#if result.unsampled > 0}
        <dt>{t('quality-unsampled')}</dt>
        <dd>{number(result.unsampled)}</dd>
      {/if}
      <dt>{t('quality-exact-interval', { confidence: standing.confidence })}</dt>
      <dd>{range(result.accuracyPlus)}</dd>
    </dl>
    <p class="muted">
      {t('quality-check-about')}
    </p>
    <div class="row">
      <button class="primary" onclick={() => navigation.go('export')}>
        {t('common-go-to-export')}
      </button>
      <button disabled={leaving} onclick={() => toLabel({ type: 'endCheck' })}>
        {t('common-label-more')}
      </button>
    </div>
  {:else if standing?.state === 'current'}
    <p class="muted">{t('quality-undecided-about')}</p>
    <div class="row">
      <button class="primary" onclick={() => toLabel({ type: 'revisit', pile: 'parked' })}>
        {t('label-decide-now', { documents: standing.rows })}
      </button>
      <button onclick={() => toLabel({ type: 'endCheck' })}>{t('common-label-more')}</button>
    </div>
  {:else if standing}
    <p>{t('quality-check-progress', { seen: standing.seen, rows: standing.rows })}</p>
    <Bar share={standing.seen / standing.rows} label={t('quality-final-check')} />
    <p class="muted">{t('quality-stop-about')}</p>
    <div class="row">
      <button class="primary" onclick={() => navigation.go('label')}>
        {t('quality-carry-on')}
      </button>
      <button onclick={() => openProject.log({ type: 'endCheck' })}>
        {t('quality-stop-check')}
      </button>
    </div>
  {:else if offer.type === 'closed'}
    <p class="muted">{inWords(offer.reason)}</p>
  {:else if size}
    <p class="muted">
      {t('quality-check-offer')}
    </p>
    <div class="sizes stack" role="radiogroup" aria-label={t('quality-rows-to-check')}>
      {#each sizes as option (option.rows)}
        <Option
          group="size"
          title={t('quality-check-size', { rows: option.rows })}
          checked={option === size}
          onchoose={() => (chosen = option.rows)}
        >
          {about(option)}
        </Option>
      {/each}
    </div>
    {#if offer.widened}
      <p class="small">
        {t('quality-wider', { confidence: offer.confidence })}
      </p>
    {/if}
    {#if quality.standIn}
      <p class="caution">{t('quality-stand-in')}</p>
    {/if}
    <button
      class="primary"
      disabled={leaving}
      onclick={() => toLabel({ type: 'beginCheck', rows: size.rows })}
    >
      {t('quality-begin-final-check')}
    </button>
  {/if}
  {#if earlier.length > 0}
    <ul class="small">
      {#each earlier as check (check.number)}
        <li>
          <strong>{t('quality-check-number', { number: check.number })}</strong>
          {past(check)}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  .sizes {
    gap: 6px;
  }

  .row button {
    min-height: 38px;
  }

  ul {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
