<!-- With a project open: what a new file is for. -->
<script lang="ts">
  import Option from '../../components/Option.svelte';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { opening } from './opening.svelte';

  import type { Purpose } from './opening.svelte';

  const { onchoose }: { onchoose: (purpose: Purpose) => void } = $props();

  const purposes = [
    {
      id: 'addRows',
      title: t('import-add-its-documents'),
      about: t('import-add-its-documents-about'),
    },
    { id: 'addLabels', title: t('import-add-its-labels'), about: t('import-add-its-labels-about') },
    { id: 'apply', title: t('import-label-it'), about: t('import-label-it-about') },
    { id: 'new', title: t('import-new-project'), about: t('import-new-project-about') },
  ] as const;
  const offered = $derived(
    purposes.filter(({ id }) => id !== 'apply' || openProject.view?.canApply),
  );
</script>

<div role="radiogroup" aria-label={t('import-purpose')}>
  {#each offered as { id, title, about } (id)}
    <Option group="purpose" {title} checked={opening.purpose === id} onchoose={() => onchoose(id)}>
      {about}
    </Option>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
