<!-- Changing a search's keywords midway. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import Keywords from '../../components/Keywords.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  let keywords = $state(project.task.type === 'search' ? project.task.keywords : '');

  function save(): Promise<boolean> {
    return openProject.log({ type: 'changeClass', change: { type: 'keywords', keywords } });
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await save()) navigation.closeDialog();
  }
</script>

<Dialog title={t('label-keywords-title')} width={520} keep={save}>
  <form
    id="keywords"
    onsubmit={apply}
    {@attach (form) => queueMicrotask(() => form.querySelector('input')?.focus())}
  >
    <Keywords bind:keywords />
  </form>

  {#snippet actions()}
    <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
    <button class="primary" form="keywords">{t('common-apply')}</button>
  {/snippet}
</Dialog>
