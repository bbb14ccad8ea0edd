<!-- Making a file for a colleague to label. -->
<script lang="ts">
  import { Action } from '../../api';
  import type { ProjectView, SharedRows } from '../../api';
  import ColumnTicks from '../../components/ColumnTicks.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { pickDestination, PROJECT, stem } from '../../components/files';
  import Masking from '../../components/Masking.svelte';
  import Option from '../../components/Option.svelte';
  import Working from '../../components/Working.svelte';
  import { inWords, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project }: { project: ProjectView } = $props();

  const kinds = [
    {
      id: 'labelled',
      title: t('coders-sample-labelled'),
      about: t('coders-sample-labelled-about'),
    },
    {
      id: 'random',
      title: t('coders-sample-random'),
      about: t('coders-sample-random-about'),
    },
    { id: 'copy', title: t('coders-copy'), about: t('coders-copy-about') },
  ] as const;

  let colleague = $state('');
  // svelte-ignore state_referenced_locally
  let kind = $state<(typeof kinds)[number]['id']>(project.labelled > 0 ? 'labelled' : 'random');
  // svelte-ignore state_referenced_locally
  let count = $state(project.review ? project.rows : 100);
  // svelte-ignore state_referenced_locally
  let columns = $state([...new Set([...project.context, ...project.alsoColumns])]);
  const writing = new Action();

  async function save(): Promise<void> {
    const name = colleague.trim().replace(/[\\/:*?"<>|]/g, ' ');
    const suggested = t('coders-file-name', { name, project: stem(project.path) });
    const path = await pickDestination(t('coders-save-title'), suggested, PROJECT);
    if (!path) return;
    const rows: SharedRows =
      kind === 'copy' ? { type: 'copy' } : { type: 'sample', count, labelled: kind === 'labelled' };
    await writing.run(async () => {
      const sharing = { colleague, columns, rows };
      notices.say(inWords(await openProject.send({ type: 'share', sharing, path })));
      navigation.closeDialog();
    });
  }
</script>

<Dialog title={t('coders-share-title')} width={620} keep={() => colleague.trim() === ''}>
  <div class="pair">
    <label class="field">
      <strong>{t('coders-their-name')}</strong>
      <!-- svelte-ignore a11y_autofocus -->
      <input type="text" dir="auto" autofocus bind:value={colleague} />
    </label>
    <label class="field">
      <strong>{t('coders-sample-size')}</strong>
      <select name="size" disabled={kind === 'copy'} bind:value={count}>
        {#each [10, 30, 50, 100, 200, 300, 500, 1000] as size (size)}
          <option value={size}>{t('coders-up-to', { size })}</option>
        {/each}
        {#if project.review}<option value={project.rows}>{t('review-all-of-them')}</option>{/if}
      </select>
    </label>
  </div>
  <div class="stack kinds" role="radiogroup" aria-label={t('coders-what-to-give')}>
    {#each kinds as { id, title, about } (id)}
      <Option group="kind" {title} checked={kind === id} onchoose={() => (kind = id)}>
        {about}
      </Option>
    {/each}
  </div>
  <ColumnTicks {project} title={t('coders-columns')} fixed={project.alsoColumns} bind:columns />
  <Masking />

  {#snippet actions()}
    {#if writing.busy}
      <Working doing={t('coders-saving')} />
    {:else}
      <span class="grow small">{t('coders-privacy')}</span>
      <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
      <button class="primary" disabled={colleague.trim() === ''} onclick={save}>
        {t('coders-save-their-file')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 150px;
    gap: 12px;
  }

  .kinds {
    gap: 6px;
  }
</style>
