<!-- The one figure that matters most just now. -->
<script lang="ts">
  import type { Quality } from '../../api';
  import { atLeast, number, percent, range, t } from '../../i18n';

  const { quality }: { quality: Quality } = $props();
</script>

{#snippet figure(title: string, term: string, value: string, beside: string)}
  <h2>{title} <span class="small">{term}</span></h2>
  <p data-figure={quality.type}>
    <strong class="figures">{value}</strong>
    <span class="muted figures">{beside}</span>
  </p>
{/snippet}

{#if quality.type === 'estimated'}
  {@render figure(
    t('quality-estimated-share-labelled-right'),
    t('quality-accuracy-plus'),
    percent(quality.value),
    quality.low < 1 ? t('quality-probably', { low: quality.low, high: quality.high }) : '',
  )}
{:else if quality.type === 'measured'}
  {@render figure(
    t('quality-share-labelled-right'),
    t('quality-accuracy-plus'),
    quality.value === null ? '–' : percent(quality.value, 1),
    t('quality-against-right-answers', {
      answered: quality.answered,
      others: quality.texts - quality.answered,
    }),
  )}
{:else if quality.type === 'checking'}
  {@render figure(
    t('quality-final-check'),
    '',
    number(quality.seen),
    t('quality-of-rows-done', { rows: quality.rows }),
  )}
{:else if quality.type === 'undecided'}
  {@render figure(t('quality-final-check'), '', '–', t('quality-all-put-aside'))}
{:else if quality.type === 'checked'}
  {@render figure(
    t('quality-share-labelled-right'),
    t('quality-check-interval', { confidence: quality.confidence }),
    percent(quality.value, 1),
    range(quality),
  )}
{:else if quality.type === 'search'}
  {@render figure(
    t('quality-found-so-far'),
    '',
    number(quality.found),
    quality.recallAtLeast === null || quality.recallAtLeast < 0.01
      ? t('quality-in-read', { read: quality.read })
      : t('quality-recall-at-least', { recall: atLeast(quality.recallAtLeast) }),
  )}
{:else}
  {@render figure(
    t('quality-share-labelled-so-far'),
    '',
    percent(quality.shareLabelled, 1),
    t('quality-no-estimate'),
  )}
{/if}

<style>
  .small {
    margin-left: 4px;
    font-weight: 400;
  }

  strong {
    margin-right: 6px;
    font-size: 32px;
    letter-spacing: -0.025em;
    line-height: 1.3;
  }
</style>
