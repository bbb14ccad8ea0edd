<!-- Themes among the rows that fit no class, that are new, or that one class holds. Each can become a class. -->
<script lang="ts">
  import { onDestroy } from 'svelte';

  import { ask, query } from '../../api';
  import type { Among, ProjectView, ThemeView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { classesOf } from '../../components/labels';
  import Steps from '../../components/Steps.svelte';
  import Theme from '../../components/Theme.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  const { project, among }: { project: ProjectView; among: Among } = $props();

  let themes = $state<ThemeView[]>([]);
  const found = query(() => ({ type: 'missing', among, count: null }), {
    onreply: (draft) => (themes = draft.themes),
  });
  const parent = $derived(
    among.type === 'class' ? classesOf(project.classes, [among.class])[0] : undefined,
  );
  const [title, about] = $derived(
    {
      unfitting: [t('themes-missing'), t('themes-missing-about')] as const,
      newest: [t('themes-new'), t('themes-new-about')] as const,
      class: [t('themes-parts', { name: parent?.name ?? '' }), t('themes-parts-about')] as const,
    }[among.type],
  );

  function add({ name, definition }: ThemeView): void {
    const change = parent
      ? ({ type: 'split', class: parent.id, name, definition } as const)
      : ({ type: 'add', name, definition } as const);
    void openProject.log({ type: 'changeClass', change });
  }

  onDestroy(() => found.loading && ask({ type: 'cancel' }));
</script>

<Dialog {title} width={860}>
  <p class="muted">{about}</p>
  <ul aria-busy={found.loading}>
    {#each themes as theme (theme)}
      {const [mostly] = $derived(
        classesOf(project.classes, theme.mostly === null || parent ? [] : [theme.mostly]),
      )}
      {const made = $derived(project.classes.find(({ name }) => name === theme.name.trim()))}
      <Theme {theme} bind:name={theme.name}>
        {#if made && project.canFindMore}
          <span class="small">{t('themes-is-a-class')}</span>
          <button onclick={() => (navigation.dialog = { findMore: made.id })}>
            {t('classes-find-more')}
          </button>
        {:else}
          {#if mostly}<span class="small clip">
              {t('themes-mostly', { name: mostly.name })}
            </span>{/if}
          <button disabled={!!made} onclick={() => add(theme)}>
            {parent ? t('classes-split') : t('themes-add')}
          </button>
        {/if}
      </Theme>
    {:else}
      <li class="nothing muted">
        {#if found.loading}{t('themes-looking')}{:else if found.reply}{t('themes-none')}{/if}
      </li>
    {/each}
  </ul>

  {#snippet actions()}
    <Steps {project} />
    <button class="primary" onclick={() => navigation.closeDialog()}>{t('common-done')}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: flex;
    flex-direction: column;
    height: 58vh;
    padding-right: 8px;
    overflow-y: auto;
  }

  ul button {
    min-height: 30px;
  }
</style>
