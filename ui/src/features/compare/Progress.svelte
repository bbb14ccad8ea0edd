<!-- How far a comparison has got, and stopping or resuming it. -->
<script lang="ts">
  import type { Choices, CompareView, Ranking, Request } from '../../api';
  import Bar from '../../components/Bar.svelte';
  import { inWords, t, underWay } from '../../i18n';
  import { downloadSize } from '../method/method';

  interface Props {
    view: CompareView;
    ranking: Ranking;
    choices: Choices;
    send: (request: Request) => Promise<void>;
  }

  const { view, ranking, choices, send }: Props = $props();
  const { activity } = $derived(view);
  const preparing = $derived(activity?.downloading ?? activity?.encoding ?? null);
  const unfinished = $derived(ranking.rows.filter(({ result }) => !result));
  const megabytes = $derived(
    downloadSize(choices, ...unfinished.map(({ method }) => method.representation)),
  );

  const doing = $derived.by(() => {
    if (!activity) return '';
    const [{ downloading, encoding }, model] = [activity, inWords(activity.model)];
    if (downloading !== null) return t('compare-downloading', { model });
    return encoding === null ? t('compare-comparing') : t('compare-encoding', { model });
  });
  const share = $derived(preparing ?? ranking.share);

  /** Each stage has its own pace. */
  let began = { doing: '', share: 0, time: 0 };
  const secondsLeft = $derived.by(() => {
    const time = performance.now() / 1000;
    if (began.doing !== doing || share < began.share) began = { doing, share, time };
    const [done, taken] = [share - began.share, time - began.time];
    return done > 0 && taken > 3 ? (taken * (1 - share)) / done : null;
  });
  const again = $derived.by(() => {
    if (!megabytes) return ranking.share < 1 ? t('common-resume') : t('common-try-again');
    return ranking.share < 1
      ? t('compare-resume-and-download', { megabytes })
      : t('compare-retry-and-download', { megabytes });
  });
</script>

{#if activity}
  <div class="row">
    <span class="muted clip">{underWay(doing, secondsLeft)}</span>
    <div class="grow"><Bar {share} label={doing} /></div>
    <button onclick={() => send({ type: 'stopComparing' })}>{t('common-stop')}</button>
  </div>
{:else if unfinished.length > 0}
  <div class="row">
    <span class="grow muted">
      {inWords(view.failure) ||
        (ranking.share < 1
          ? t('compare-stopped', { share: ranking.share })
          : t('compare-not-all-could-run'))}
    </span>
    <button onclick={() => send({ type: 'compare', design: null })}>
      {again}
    </button>
  </div>
{/if}
