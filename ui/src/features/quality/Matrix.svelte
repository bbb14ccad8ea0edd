<!-- The confusion matrix. With many classes it is nearly empty, so its mix-ups are listed instead. -->
<script lang="ts">
  import type { ClassId, ClassView, Confusion, Evidence } from '../../api';
  import { breakable } from '../../components/labels';
  import { shortName } from '../../components/shortNames';
  import { number, t } from '../../i18n';

  interface Props {
    classes: ClassView[];
    names: Map<ClassId, string>;
    cells: Confusion['cells'];
    evidence: Evidence;
  }

  const { classes, names, cells, evidence }: Props = $props();

  const terms: Record<Evidence, string> = {
    finalCheck: t('quality-matrix-of-check'),
    randomChecks: t('quality-matrix-of-random'),
    allLabels: t('quality-matrix-of-all'),
  };

  const LARGEST_GRID = 12;
  const LONGEST_LIST = 100;
  const mixUps = $derived(cells.filter(([a, b]) => a !== b).sort((a, b) => b[2] - a[2]));
  const timesOf = (given: ClassId, said: ClassId): number =>
    cells.find(([a, b]) => a === given && b === said)?.[2] ?? 0;
</script>

<section class="card panel">
  <h2>{t('quality-what-gets-mixed-up')} <span class="small">{terms[evidence]}</span></h2>
  {#if names.size <= LARGEST_GRID}
    <table class="grid figures" style:max-width="{190 + 130 * names.size}px">
      <thead>
        <tr>
          <td class="small corner">
            {t('quality-you-said')} ↓ &nbsp; {t('quality-machine-said')} →
          </td>
          {#each names as [id, name] (id)}
            <th scope="col" title={name}>
              <bdi class="two-lines">{breakable(shortName(classes, name, 'tight'))}</bdi>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each names as [given, name] (given)}
          {const all = $derived(
            [...names.keys()].reduce((sum, said) => sum + timesOf(given, said), 0),
          )}
          <tr>
            <th class="clip" scope="row" title={name}>
              <bdi>{shortName(classes, name, 'line')}</bdi>
            </th>
            {#each names.keys() as said (said)}
              {const times = $derived(timesOf(given, said))}
              <td
                class={['cell', { agreed: said === given, muted: times === 0 }]}
                style:--depth="{times && 10 + (35 * times) / all}%"
              >
                {number(times)}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if mixUps.length > 0}
    <table class="list figures">
      <thead>
        <tr>
          <th>{t('quality-you-said')}</th><th>{t('quality-machine-said')}</th><th>
            {t('quality-times')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each mixUps.slice(0, LONGEST_LIST) as [given, said, times] (`${given} ${said}`)}
          <tr>
            <td><bdi>{names.get(given)}</bdi></td><td><bdi>{names.get(said)}</bdi></td>
            <td>{number(times)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if mixUps.length > LONGEST_LIST}
      <p class="small">{t('quality-more-mix-ups', { pairs: mixUps.length - LONGEST_LIST })}</p>
    {/if}
  {:else}
    <p class="muted">{t('quality-no-mix-ups')}</p>
  {/if}
</section>

<style>
  h2 .small {
    margin-left: 4px;
    font-weight: 400;
  }

  table {
    width: 100%;
    font-size: 13px;
  }

  th {
    font-weight: 540;
  }

  .grid {
    border-spacing: 3px;
    table-layout: fixed;
  }

  .two-lines {
    text-align: center;
  }

  .corner {
    width: 190px;
  }

  .grid tbody th,
  .list th {
    text-align: left;
  }

  .cell {
    height: 30px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--danger) var(--depth), var(--page));
    text-align: center;
  }

  .agreed {
    background: color-mix(in srgb, var(--accent) var(--depth), var(--page));
    font-weight: 620;
  }

  .list td {
    padding: 3px 16px 3px 1px;
    overflow-wrap: anywhere;
  }
</style>
