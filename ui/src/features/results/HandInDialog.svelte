<!-- Choosing the tables to hand in, and saving them as a workbook or in the report. -->
<script lang="ts">
  import { Action, query } from '../../api';
  import type { By, ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { fileName, kindOf, pickDestination, stem } from '../../components/files';
  import Masking from '../../components/Masking.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { breakdowns, isSame, titleOf } from './breakdowns';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let ticked = $state.raw([...project.tables.breakdowns, navigation.by]);
  const offers = query(() => ({ type: 'columnOffers' }));
  const all = $derived(breakdowns(project, offers.reply));
  const isTicked = (by: By): boolean => ticked.some((own) => isSame(own, by));
  const saving = new Action();

  async function save(type: 'saveWorkbook' | 'saveReport', extension: string): Promise<void> {
    const suggested = t('results-file-name', { project: stem(project.path) });
    const path = await pickDestination(t('results-save-title'), suggested, kindOf(extension));
    if (!path) return;
    await saving.run(async () => {
      const tables = { ...project.tables, breakdowns: all.filter(isTicked) };
      openProject.refresh(await openProject.send({ type: 'setTables', ...tables }));
      await openProject.send({ type, path });
      navigation.closeDialog();
      notices.say(t('common-saved', { file: fileName(path) }));
    });
  }

  function browse(): void {
    navigation.closeDialog();
    navigation.browse({ kind: project.starred > 0 ? 'starred' : 'any' });
  }
</script>

<Dialog title={t('results-hand-in-title')} width={600}>
  <p class="muted">{t('results-hand-in-about')}</p>
  {#if all.length > 0}
    <h2 id="tables">{t('results-more-tables')}</h2>
    <div class="ticks" role="group" aria-labelledby="tables">
      {#each all as by, at (at)}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={
              () => isTicked(by),
              (on) => (ticked = on ? [...ticked, by] : ticked.filter((own) => !isSame(own, by)))
            }
          />
          <bdi class="clip">{t('results-by', { by: titleOf(project, by) })}</bdi>
        </label>
      {/each}
    </div>
  {/if}
  <h2>{t('results-quotations-heading')}</h2>
  <p class="quoted">
    {t('results-starred', { rows: project.starred })}
    <button class="link" onclick={browse}>{t('results-go-to-documents')}</button>
  </p>
  <Masking />

  {#snippet actions()}
    {const isReady = $derived(!saving.busy && offers.reply !== null)}
    <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
    <button disabled={!isReady} onclick={() => save('saveReport', 'html')}>
      {t('quality-save-report')}
    </button>
    <button class="primary" disabled={!isReady} onclick={() => save('saveWorkbook', 'xlsx')}>
      {t('results-save-workbook')}
    </button>
  {/snippet}
</Dialog>

<style>
  .ticks {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px 16px;
    margin-top: -6px;
  }

  label {
    cursor: pointer;
  }

  .quoted {
    margin-top: -10px;
  }
</style>
