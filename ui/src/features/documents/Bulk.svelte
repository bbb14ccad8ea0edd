<!-- Labelling a selection at once. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ClassId, ProjectView, RowSelection } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import { t } from '../../i18n';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import { size } from './selection';

  interface Props {
    project: ProjectView;
    selection: RowSelection;
    ondone: () => void;
  }

  const { project, selection, ondone }: Props = $props();

  let replace = $state(false);

  const selected = query(() => ({ type: 'selected', selection }), {
    watch: () => [project.labelled, project.bulk],
  });
  const counts = $derived(selected.reply);
  const reach = $derived(counts ? counts.unread + (replace ? counts.read : 0) : 0);

  async function labelAll(label: ClassId[] | null): Promise<void> {
    const done = label
      ? t('documents-labelled', { texts: reach })
      : t('documents-cleared', { texts: reach });
    if (!(await openProject.log({ type: 'labelInBulk', selection, label, replace }))) return;
    notices.say(done, true);
    ondone();
  }
</script>

<h2 class="figures">{t('documents-selected', { rows: size(selection.stretches) })}</h2>
<p class="muted">
  {isSearch(project) ? t('documents-bulk-unread') : t('documents-bulk-checked')}
</p>
{#if counts?.read}
  <label class="row">
    <input type="checkbox" bind:checked={replace} />
    {t('documents-also-change', { texts: counts.read })}
  </label>
{/if}
{#if counts?.checks}
  <p class="small">
    {t('documents-checks-kept', { checks: counts.checks })}
  </p>
{/if}
<span class="grow"></span>
{#if project.checkStands}
  <p class="caution">{t('documents-bulk-ends-check')}</p>
{/if}
<div class="row">
  <h2 class="grow" data-reach={reach}>{t('documents-label-as', { texts: reach })}</h2>
  <button class="link" disabled={reach === 0} onclick={() => labelAll(null)}>
    {t('documents-clear-their-labels')}
  </button>
</div>
<Chooser {project} subject={reach > 0 ? selection.list : null} compact onchoose={labelAll} />
