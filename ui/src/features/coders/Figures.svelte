<!-- Alpha over all coders, kappa for each pair, and alpha for each class. -->
<script lang="ts">
  import type { Agreement, ProjectView } from '../../api';
  import { fixed, inWords, percent, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel } from '../../state/task';

  interface Props {
    project: ProjectView;
    agreement: Agreement;
    coders: string[];
  }

  const { project, agreement, coders }: Props = $props();
  const { alpha, verdict, documents, pairs, onlyTheirs } = $derived(agreement);
  const byClass = $derived(new Map(agreement.byClass));

  /** Among many classes, those that no coder gave would bury the few with a figure. */
  const listed = $derived(
    project.classes.filter(({ id }) => project.classes.length <= 12 || byClass.get(id) != null),
  );

  const figure = (value: number | null | undefined): string =>
    value == null ? '–' : fixed(value, 2);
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
    <p class="muted">{inWords(verdict)}</p>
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
        {#each listed as { id, name } (id)}
          <tr><td><bdi>{name}</bdi></td><td>{figure(byClass.get(id))}</td></tr>
        {/each}
      </tbody>
    </table>
    <p class="small">
      {#if listed.length < project.classes.length}
        {t('coders-no-figure', { classes: project.classes.length - listed.length })}
      {/if}
      {t('coders-settling-note')}
      {#if isMultiLabel(project)}{t('coders-multi-label-note')}{/if}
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
