<!-- Changing the model or strategy midway. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { downloadSize } from './method';
  import MethodPicker from './MethodPicker.svelte';

  const { project }: { project: ProjectView } = $props();

  const offered = query(() => ({ type: 'choices' }), {
    onfailure: () => (navigation.dialog = null),
  });
  const choices = $derived(offered.reply);
  // svelte-ignore state_referenced_locally
  let method = $state({ ...project.method });

  const megabytes = $derived(choices && downloadSize(choices, method.representation));

  /** Only a model of the person's own can have been typed. */
  const isTyped = $derived(
    !['', project.method.representation].includes(method.representation) &&
      !choices?.representations.some(({ id }) => id === method.representation),
  );

  async function apply(): Promise<void> {
    if (await openProject.change({ type: 'setMethod', method, download: megabytes !== null }))
      navigation.closeDialog();
  }
</script>

{#if choices}
  <Dialog title={t('picker-model-and-strategy')} keep={() => !isTyped}>
    <MethodPicker {choices} bind:method />

    {#snippet actions()}
      <span class="grow muted">
        {project.checkStands ? t('picker-ends-check') : t('picker-labels-kept')}
      </span>
      <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
      <button class="primary" onclick={apply}>
        {megabytes === null ? t('common-apply') : t('picker-apply-and-download', { megabytes })}
      </button>
    {/snippet}
  </Dialog>
{/if}
