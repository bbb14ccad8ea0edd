<!-- The one figure that matters most just now. -->
<script lang="ts">
  import type { Quality } from '../api';
  import { atLeast, count, estimate, level, number, percent, range } from '../words';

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
    'Estimated share labelled right',
    'accuracy+',
    estimate(quality),
    quality.low < 1 ? `probably ${percent(quality.low)} to ${percent(quality.high)}` : '',
  )}
{:else if quality.type === 'measured'}
  {@render figure(
    'Share labelled right',
    'accuracy+',
    quality.value === null ? '–' : percent(quality.value, 1),
    'against the right answers',
  )}
{:else if quality.type === 'checking'}
  {@render figure('Final check', '', number(quality.seen), `of ${count(quality.rows, 'row')} done`)}
{:else if quality.type === 'checked'}
  {@render figure(
    'Share labelled right',
    `final check, ${level(quality.confidence)} interval`,
    estimate(quality, 1),
    range(quality),
  )}
{:else if quality.type === 'search'}
  {@render figure(
    'Found so far',
    '',
    number(quality.found),
    quality.recallAtLeast === null || quality.recallAtLeast < 0.01
      ? `in ${number(quality.read)} read`
      : `at least ${atLeast(quality.recallAtLeast)} of all (recall)`,
  )}
{:else}
  {@render figure(
    'Share labelled so far',
    '',
    percent(quality.shareLabelled, 1),
    'no estimate of quality yet',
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
