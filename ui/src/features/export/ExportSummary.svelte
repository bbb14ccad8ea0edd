<!-- What the export will hold, and how far it can be trusted. -->
<script lang="ts">
  import type { ProjectView, Tally } from '../../api';
  import Counts from '../../components/Counts.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import { estimate, number, percent, range, t } from '../../i18n';

  interface Props {
    project: ProjectView;
    tally: Tally;
    standIn: boolean;
  }

  const { project, tally, standIn }: Props = $props();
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
        always: project.find === null,
      },
      {
        rows: tally.none,
        title: project.find === null ? t('export-without-label') : t('export-not-screened'),
      },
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
        {quality.stop
          ? t('export-test-passed', { target: project.target })
          : t('export-test-not-passed', { target: project.target })}
        {t('export-excludes-nothing')}
      </p>
    {:else if quality.type === 'checked'}
      <p>
        <Sentence id="export-checked" confidence={quality.confidence} range={range(quality)}>
          {#snippet share()}<strong>{estimate(quality, 1)}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if quality.type === 'checking'}
      <p class="caution">{t('export-check-unfinished')}</p>
    {:else if !canPredict && tally.none > 0}
      <p class="caution">{t('export-cannot-predict')}</p>
    {:else if quality.type === 'estimated' && tally.machine + tally.bulk > 0}
      <p>
        <Sentence
          id="export-estimated"
          low={quality.low}
          high={quality.high}
          checks={quality.checks}
        >
          {#snippet share()}<strong>{estimate(quality)}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if quality.type === 'measured' && quality.value !== null}
      {const measured = $derived(percent(quality.value, 1))}
      <p>
        <Sentence id="export-measured">
          {#snippet share()}<strong>{measured}</strong>{/snippet}
        </Sentence>
      </p>
    {:else if tally.machine + tally.bulk > 0}
      <p class="caution">
        {t('export-no-estimate')}
      </p>
    {:else}
      <p>{t('export-no-machine')}</p>
    {/if}
    {#if project.checkOutdated}
      <p class="caution">{t('export-check-outdated')}</p>
    {/if}
    {#if tally.machine > 0 && unseen.length > 0}
      <p class="caution">
        {t('export-unseen', { classes: unseen.length })}
      </p>
    {/if}
    {#if tally.machine > 0 && standIn}
      <p class="caution">
        {t('export-stand-in')}
      </p>
    {/if}
  </div>
  <div class="stack">
    <h2>{t('export-rows-in-each-class')}</h2>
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
