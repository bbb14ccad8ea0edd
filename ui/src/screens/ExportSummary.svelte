<!-- What the export will hold, and how far it can be trusted. -->
<script lang="ts">
  import type { ProjectView, Tally } from '../api';
  import Counts from '../parts/Counts.svelte';
  import { count, estimate, level, number, percent, range } from '../words';

  interface Props {
    project: ProjectView;
    tally: Tally;
    standIn: boolean;
  }

  const { project, tally, standIn }: Props = $props();
  const { quality } = $derived(project);

  const sources = $derived(
    [
      { rows: tally.human, title: 'labelled by hand', always: true },
      { rows: tally.imported, title: 'already labelled' },
      { rows: tally.duplicate, title: 'copies of those' },
      { rows: tally.bulk, title: 'labelled in bulk' },
      { rows: tally.machine, title: 'labelled by the machine', always: project.find === null },
      { rows: tally.none, title: project.find === null ? 'without a label' : 'not screened' },
    ].filter(({ rows, always }) => always || rows > 0),
  );
  const unseen = $derived(project.classes.filter(({ labels }) => labels === 0));
  const canPredict = $derived(project.classes.length - unseen.length >= 2);
</script>

<section class="card">
  <ul class="sources">
    {#each sources as { rows, title } (title)}
      <li><strong class="figures">{number(rows)}</strong><span class="small">{title}</span></li>
    {/each}
  </ul>
  <div class="stack">
    {#if quality.type === 'search'}
      <p class={{ caution: !quality.stop }}>
        The stopping test for {level(project.target)} recall is {quality.stop ? '' : 'not yet'} passed.
        The machine excludes nothing: a row that you have not read is marked “not screened”.
      </p>
    {:else if quality.type === 'checked'}
      <p>
        By the final check, <strong>{estimate(quality, 1)}</strong> of the rows have the right label
        ({level(quality.confidence)} interval {range(quality)}). These are the very labels that it
        checked.
      </p>
    {:else if quality.type === 'checking'}
      <p class="caution">The final check is not finished, so it gives no figure yet.</p>
    {:else if !canPredict && tally.none > 0}
      <p class="caution">The machine cannot label the rest until two classes have an example.</p>
    {:else if quality.type === 'estimated' && tally.machine + tally.bulk > 0}
      <p>
        An estimated <strong>{estimate(quality)}</strong> of the rows have the right label, probably
        between {percent(quality.low)} and {percent(quality.high)}. That rests on
        {count(quality.checks, 'random check')}, and takes the labels given as right.
      </p>
    {:else if quality.type === 'measured' && quality.value !== null}
      <p><strong>{percent(quality.value, 1)}</strong> of the labels match the right answers.</p>
    {:else if tally.machine + tally.bulk > 0}
      <p class="caution">
        There is no estimate yet of how good these labels are. Label a few more.
      </p>
    {:else}
      <p>No label comes from the machine.</p>
    {/if}
    {#if project.checkOutdated}
      <p class="caution">Your final check is out of date, and does not describe these labels.</p>
    {/if}
    {#if tally.machine > 0 && unseen.length > 0}
      <p class="caution">
        {count(unseen.length, 'class has', 'classes have')} no example yet, and will get no rows.
      </p>
    {/if}
    {#if tally.machine > 0 && standIn}
      <p class="caution">
        Your chosen model has not read all the texts yet, so these labels come from word counts.
      </p>
    {/if}
  </div>
  <div class="stack">
    <h2>Rows in each class</h2>
    <Counts
      counts={project.classes.map((one, at) => ({ ...one, count: tally.byClass[at] ?? 0 }))}
    />
  </div>
</section>

<style>
  section > * {
    padding: 16px 20px;
  }

  section > * + * {
    border-top: 1px solid var(--line);
  }

  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 30px;
  }

  .sources strong {
    display: block;
    font-size: 24px;
    letter-spacing: -0.02em;
  }
</style>
