<!-- What the export will hold, and how far it can be trusted. -->
<script lang="ts">
  import type { ProjectView, Summary } from '../../api';
  import Counts from '../../components/Counts.svelte';
  import NewRows from '../../components/NewRows.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import { inWords, number, percent, range, t } from '../../i18n';
  import { isSearch } from '../../state/task';

  const { project, summary }: { project: ProjectView; summary: Summary } = $props();
  const { tally, trust, cautions } = $derived(summary);
  const { quality } = $derived(project);

  const sources = $derived(
    [
      { rows: tally.human, title: t('export-labelled-by-hand'), always: true },
      { rows: tally.imported, title: t('export-already-labelled') },
      { rows: tally.duplicate, title: t('export-copies') },
      { rows: tally.bulk, title: t('export-labelled-in-bulk') },
      {
        rows: tally.machine,
        title: t('export-labelled-by-machine'),
        always: !isSearch(project),
      },
      {
        rows: tally.none,
        title: isSearch(project) ? t('export-not-screened') : t('export-without-label'),
      },
      { rows: tally.merged, title: t('export-merged') },
    ].filter(({ rows, always }) => always || rows > 0),
  );
  const byClass = $derived(new Map(tally.byClass));
</script>

<section class="card">
  <ul class="sources">
    {#each sources as { rows, title } (title)}
      <li><strong class="figures">{number(rows)}</strong><span class="small">{title}</span></li>
    {/each}
  </ul>
  <div class="stack">
    {#if project.review === 'fullText'}
      <p>{t('export-excludes-nothing')}</p>
    {:else if trust === 'search' && quality.type === trust}
      <p class={{ caution: !quality.stop }}>
        {quality.stop
          ? t('export-test-passed', { target: project.target })
          : t('export-test-not-passed', { target: project.target })}
        {t('export-excludes-nothing')}
      </p>
    {:else if trust === 'checked' && quality.type === trust}
      <p>
        <Sentence id="export-checked" confidence={quality.confidence} range={range(quality)}>
          {#snippet share()}<strong>{percent(quality.value, 1)}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if trust === 'checking'}
      <p class="caution">{t('export-check-unfinished')}</p>
    {:else if trust === 'cannotPredict'}
      <p class="caution">{t('export-cannot-predict')}</p>
    {:else if trust === 'estimated' && quality.type === trust}
      <p>
        <Sentence
          id="export-estimated"
          low={quality.low}
          high={quality.high}
          checks={quality.checks}
        >
          {#snippet share()}<strong>{percent(quality.value)}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if trust === 'measured' && quality.type === trust && quality.value !== null}
      {const measured = $derived(percent(quality.value, 1))}
      <p>
        <Sentence
          id="export-measured"
          answered={quality.answered}
          others={quality.texts - quality.answered}
        >
          {#snippet share()}<strong>{measured}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if trust === 'noEstimate'}
      <p class="caution">
        {t('export-no-estimate')}
      </p>
    {:else if trust === 'noMachine'}
      <p>{t('export-no-machine')}</p>
    {/if}
    <NewRows {project} />
    {#each cautions as caution (caution.id)}<p class="caution">{inWords(caution)}</p>{/each}
  </div>
  <div class="stack">
    <h2>{t('export-rows-in-each-class')}</h2>
    <Counts counts={project.classes.map((one) => ({ ...one, count: byClass.get(one.id) ?? 0 }))} />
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
