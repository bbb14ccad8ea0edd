<!-- Labelling a selection at once. -->
<script lang="ts">
  import { query } from '../../api';
  import type { BulkChange, ProjectView, RowSelection } from '../../api';
  import Chooser from '../../components/Chooser.svelte';
  import { t } from '../../i18n';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel, isSearch } from '../../state/task';
  import { size } from './selection';

  interface Props {
    project: ProjectView;
    selection: RowSelection;
    ondone: () => void;
  }

  const { project, selection, ondone }: Props = $props();

  let replace = $state(false);
  let type = $state<'add' | 'remove'>('add');

  const selected = query(() => ({ type: 'selected', selection }), {
    watch: () => project.last?.id,
  });
  const counts = $derived(selected.reply);
  const reach = $derived(counts ? counts.unread + (replace ? counts.read : 0) : 0);

  async function apply(change: BulkChange): Promise<void> {
    const rows = reach;
    const done = {
      add: t('documents-labelled', { rows }),
      remove: t('documents-took-off'),
      clear: t('documents-cleared', { rows }),
    }[change.type];
    if (!(await openProject.log({ type: 'labelInBulk', selection, change, replace }))) return;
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
    {t('documents-also-change', { rows: counts.read })}
  </label>
{/if}
{#if counts?.checks}
  <p class="small">
    {t('documents-checks-kept', { checks: counts.checks })}
  </p>
{/if}
<span class="grow"></span>
<div class="row">
  <h2 class="grow" data-reach={reach}>
    {#if isMultiLabel(project)}
      {t('documents-change-rows', { rows: reach })}
    {:else}
      {t('documents-label-as', { rows: reach })}
    {/if}
  </h2>
  <button class="link" disabled={reach === 0} onclick={() => apply({ type: 'clear' })}>
    {t('documents-clear-their-labels')}
  </button>
</div>
{#if isMultiLabel(project)}
  <select name="change" aria-label={t('documents-what-to-do')} bind:value={type}>
    <option value="add">{t('documents-add-class')}</option>
    <option value="remove">{t('documents-remove-class')}</option>
  </select>
{/if}
<Chooser
  {project}
  subject={reach > 0 ? selection.list : null}
  compact
  of="class"
  onchoose={([chosen]) => chosen && apply({ type, class: chosen })}
/>
