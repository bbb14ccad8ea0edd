<!-- Renaming or removing the question that is open. -->
<script lang="ts">
  import { attempt } from '../../api';
  import type { ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project }: { project: ProjectView } = $props();

  // svelte-ignore state_referenced_locally
  const saved = project.questions.find(({ id }) => id === project.question)?.name ?? '';
  let name = $state(saved);

  async function save(): Promise<boolean> {
    return name === saved || openProject.change({ type: 'renameQuestion', name });
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await save()) navigation.closeDialog();
  }

  async function remove(): Promise<void> {
    const message = t('questions-remove-about', { labels: project.labelled });
    if (
      !(await confirm({
        title: t('questions-remove-title', { name: saved }),
        message,
        yes: t('questions-remove'),
      }))
    )
      return;
    await attempt(async () => {
      const view = await openProject.send({ type: 'removeQuestion' });
      navigation.closeDialog();
      home.enter(view);
    });
  }
</script>

<Dialog title={t('questions-this')} width={480} keep={save}>
  <form id="question" onsubmit={apply}>
    <label class="field">
      <strong>{t('questions-name')}</strong>
      <input
        type="text"
        name="question"
        dir="auto"
        bind:value={name}
        {@attach (field) => queueMicrotask(() => field.select())}
      />
    </label>
  </form>

  {#snippet actions()}
    {#if project.question !== project.questions[0]?.id}
      <button class="danger" onclick={remove}>{t('questions-remove')}</button>
    {/if}
    <span class="grow"></span>
    <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
    <button class="primary" form="question">{t('common-apply')}</button>
  {/snippet}
</Dialog>
