<!-- What is shown with each document, and how large. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import ColumnTicks from '../../components/ColumnTicks.svelte';
  import Criteria from '../../components/Criteria.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import TextSize from '../../components/TextSize.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let context = $state([...project.context]);
  // svelte-ignore state_referenced_locally
  const before = project.highlight.join(', ');
  let words = $state(before);
  // svelte-ignore state_referenced_locally
  let criteria = $state(project.criteria);

  function save(): Promise<boolean> {
    const highlight = words.split(/[,;،，、]/).map((word) => word.trim());
    return openProject.change({ type: 'setAids', context, highlight, criteria });
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await save()) navigation.closeDialog();
  }
</script>

<Dialog
  title={t('label-aids-title')}
  width={560}
  keep={() => (words === before && criteria === project.criteria) || save()}
>
  <form id="aids" class="stack" onsubmit={apply}>
    <label class="field">
      <strong>{t('label-words-to-highlight')}</strong>
      <!-- svelte-ignore a11y_autofocus -->
      <input
        type="text"
        dir="auto"
        placeholder={t('label-highlight-hint')}
        autofocus
        bind:value={words}
      />
      <span class="small">{t('label-highlight-about')}</span>
    </label>
    {#if project.review || project.criteria}<Criteria bind:criteria />{/if}
    <ColumnTicks {project} title={t('label-context-columns')} bind:columns={context} />
    <TextSize />
  </form>

  {#snippet actions()}
    <span class="grow small">{t('label-aids-about')}</span>
    <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
    <button class="primary" form="aids">{t('common-apply')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 16px;
  }
</style>
