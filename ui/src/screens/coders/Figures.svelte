<!-- Alpha over all coders, kappa for each pair, and alpha for each class. -->
<script lang="ts">
  import type { Agreement, ProjectView } from '../../api';
  import { app } from '../../state.svelte';
  import { count, number, percent } from '../../words';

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
    value?.toFixed(2).replace('-', '−') ?? '–';
  const verdict = $derived.by(() => {
    if (documents === 0) return 'No document has been labelled by two coders independently yet.';
    if (alpha === null) return 'Everyone gave the same one label, so chance cannot be allowed for.';
    if (documents < FEW) return 'That is too few documents to rely on.';
    if (alpha >= 0.8) return '0.80 or more is usually taken as reliable.';
    return `${alpha >= 0.667 ? 'Fair' : 'Low'}: 0.80 is the usual bar. Sharpen the definitions of the lowest classes.`;
  });

  async function labelTheirs(): Promise<void> {
    if (await app.change({ type: 'revisit', pile: 'colleagues' })) app.screen = { name: 'label' };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="card panel" aria-label="Agreement" tabindex="0">
  <div>
    <h2>Agreement beyond chance <span class="small">Krippendorff’s α</span></h2>
    <p>
      <strong class="large figures" data-alpha>{figure(alpha)}</strong>
      <span class="muted">on {count(documents, 'document')}</span>
    </p>
    <p class="muted">{verdict}</p>
  </div>
  {#if onlyTheirs > 0}
    <p>
      <button class="link" onclick={labelTheirs}>
        Label the {number(onlyTheirs)} that only they have
      </button>
    </p>
  {/if}
  {#if pairs.length > 0}
    <table class="figures">
      <thead><tr><th>Coders</th><th>Same label</th><th>Cohen’s κ</th></tr></thead>
      <tbody>
        {#each pairs as { coders: [first, second], agreed, documents, kappa } (`${first} ${second}`)}
          <tr>
            <td><bdi>{coders[first]}</bdi> and <bdi>{coders[second]}</bdi></td>
            <td title="{agreed} of {documents}">{percent(agreed / documents)}</td>
            <td data-kappa>{figure(kappa)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <table class="figures">
      <thead><tr><th>Class</th><th>α</th></tr></thead>
      <tbody>
        {#each project.classes as { name }, index (index)}
          <tr><td><bdi>{name}</bdi></td><td>{figure(byClass[index])}</td></tr>
        {/each}
      </tbody>
    </table>
    <p class="small">
      These rest on each coder’s own label, so settling does not change them.
      {#if project.several}Two labels are the same only if all their classes are.{/if}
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
