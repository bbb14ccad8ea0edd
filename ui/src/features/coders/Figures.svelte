<!-- Alpha over all coders, kappa for each pair, and alpha for each class. -->
<script lang="ts">
  import type { Agreement, ProjectView } from '../../api';
  import { fixed, percent, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  interface Props {
    project: ProjectView;
    agreement: Agreement;
    coders: string[];
  }

  const { project, agreement, coders }: Props = $props();
  const { alpha, documents, pairs, byClass, onlyTheirs } = $derived(agreement);

  /** Below this many documents the figures swing widely. */
  const FEW = 30;
  const figure = (value: number | null | undefined): string =>
    value == null ? '–' : fixed(value, 2);
  const verdict = $derived.by(() => {
    if (documents === 0) return t('coders-no-overlap');
    if (alpha === null) return t('coders-one-label');
    if (documents < FEW) return t('coders-too-few');
    const bar = figure(0.8);
    if (alpha >= 0.8) return t('coders-reliable', { bar });
    return alpha >= 0.667 ? t('coders-fair', { bar }) : t('coders-low', { bar });
  });

  async function labelTheirs(): Promise<void> {
    if (await openProject.change({ type: 'revisit', pile: 'colleagues' })) navigation.go('label');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="card panel" aria-label={t('coders-agreement')} tabindex="0">
  <div>
    <h2>
      {t('coders-agreement-beyond-chance')} <span class="small">{t('coders-alpha-term')}</span>
    </h2>
    <p>
      <strong class="large figures" data-alpha>{figure(alpha)}</strong>
      <span class="muted">{t('coders-on-documents', { documents })}</span>
    </p>
    <p class="muted">{verdict}</p>
  </div>
  {#if onlyTheirs > 0}
    <p>
      <button class="link" onclick={labelTheirs}>
        {t('coders-label-theirs', { documents: onlyTheirs })}
      </button>
    </p>
  {/if}
  {#if pairs.length > 0}
    <table class="figures">
      <thead>
        <tr>
          <th>{t('coders-coders')}</th><th>{t('coders-same-label')}</th><th>
            {t('coders-kappa-term')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each pairs as { coders: [first, second], agreed, documents, kappa } (`${first} ${second}`)}
          <tr>
            <td>
              {t('coders-pair', { first: coders[first] ?? '', second: coders[second] ?? '' })}
            </td>
            <td title={t('common-part-of', { part: agreed, whole: documents })}>
              {percent(agreed / documents)}
            </td>
            <td data-kappa>{figure(kappa)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <table class="figures">
      <thead><tr><th>{t('common-class')}</th><th>{t('coders-alpha')}</th></tr></thead>
      <tbody>
        {#each project.classes as { name }, index (index)}
          <tr><td><bdi>{name}</bdi></td><td>{figure(byClass[index])}</td></tr>
        {/each}
      </tbody>
    </table>
    <p class="small">
      {t('coders-settling-note')}
      {#if project.several}{t('coders-multi-label-note')}{/if}
    </p>
  {/if}
</section>

<style>
  section {
    overflow-y: auto;
  }

  h2 .small {
    display: block;
    font-weight: 400;
  }

  .large {
    margin-right: 6px;
    font-size: 32px;
    letter-spacing: -0.025em;
  }

  table {
    border-spacing: 0;
    font-size: 13px;
  }

  th,
  td {
    padding: 3px 0 3px 10px;
    text-align: right;
    white-space: nowrap;
  }

  th {
    border-bottom: 1px solid var(--line);
    font-weight: 620;
  }

  tr > :first-child {
    padding-left: 0;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
