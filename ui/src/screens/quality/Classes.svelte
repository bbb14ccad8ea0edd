<!-- Precision, recall and true share for each class, and which get mixed up. -->
<script lang="ts">
  import type { Evidence, QualityView } from '../../api';
  import { count, level, percent, range } from '../../words';
  import Matrix from './Matrix.svelte';

  const { names, quality }: { names: string[]; quality: QualityView } = $props();

  const titles: Record<Evidence, string> = {
    finalCheck: 'The final check',
    randomChecks: 'Random checks',
    allLabels: 'All labelled documents',
  };
  let chosen = $state<Evidence | null>(null);

  const table = $derived(
    quality.confusions.find(({ evidence }) => evidence === chosen) ?? quality.confusions[0],
  );
  const check = $derived(quality.checks.find(({ state }) => state === 'current'));
  const shares = $derived(table?.evidence === 'finalCheck' ? check?.result?.shares : undefined);
  /** Among many classes, rows of nothing would bury the few that say something. */
  const sparse = $derived(names.length > 12 && !shares);
  const absent = $derived(
    table?.classes.filter(({ given, predicted }) => given + predicted === 0).length,
  );
</script>

{#snippet ratio(part: number, whole: number, without: string)}
  {#if whole > 0}
    {percent(part / whole)} <span class="small">{part} of {whole}</span>
  {:else}
    <span class="small">{without}</span>
  {/if}
{/snippet}

{#if table}
  <div class="row basis">
    <select aria-label="Judge by" bind:value={() => table.evidence, (value) => (chosen = value)}>
      {#each quality.confusions as { evidence } (evidence)}
        <option value={evidence}>{titles[evidence]}</option>
      {/each}
    </select>
    <p class="grow muted">{table.note}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card" aria-label="Each class" tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          <th>Class</th>
          <th>Right when it says so <span class="small">precision</span></th>
          <th>Recognised <span class="small">recall</span></th>
          {#if shares && check}
            <th>
              True share of the corpus <span class="small">{level(check.confidence)} interval</span>
            </th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each table.classes as { agreed, given, predicted }, index (index)}
          {const share = $derived(shares?.[index])}
          <tr hidden={sparse && given + predicted === 0}>
            <th scope="row"><bdi>{names[index]}</bdi></th>
            <td>{@render ratio(agreed, predicted, 'never said here')}</td>
            <td>{@render ratio(agreed, given, 'did not turn up here')}</td>
            {#if share}
              <td>{percent(share.value, 1)} <span class="small">{range(share)}</span></td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if sparse && absent}<p class="small">
        {count(absent, 'more class', 'more classes')} did not turn up.
      </p>{/if}
  </section>
  <Matrix {names} cells={table.cells} basis={titles[table.evidence]} />
{:else}
  <p class="nothing muted">There is nothing to judge until two classes have an example.</p>
{/if}

<style>
  .basis {
    gap: 16px;
    min-height: 41px;
  }

  select {
    width: 220px;
  }

  section {
    max-height: 46vh;
    padding: 0 20px 6px;
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th,
  td {
    padding: 6px 16px 6px 0;
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    padding-top: 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-weight: 620;
  }

  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .small {
    margin-left: 4px;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
