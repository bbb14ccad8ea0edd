<!-- The bar above every screen but the first: the project's tabs, or the steps of making one. -->
<script lang="ts">
  import type { ProjectScreen } from '../../api';
  import Logo from '../../components/Logo.svelte';
  import { inWords, number, t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation, TABS } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { opening } from '../import/opening.svelte';
  import Switcher from '../questions/Switcher.svelte';
  import More from './More.svelte';

  const steps = [
    { name: 'import', title: t('shell-import') },
    { name: 'setup', title: t('shell-set-up') },
    { name: 'label', title: t('shell-tab-label') },
  ] as const;

  const BEHIND_MORE: ProjectScreen[] = ['coders', 'compare'];

  const project = $derived(navigation.isWorking ? openProject.view : null);
  const behind = $derived(project?.screens.filter((name) => BEHIND_MORE.includes(name)) ?? []);
  const title = $derived(
    'importing' in navigation.screen && opening.purpose !== 'question'
      ? inWords(navigation.screen.importing.preview?.name)
      : openProject.view?.name,
  );
</script>

<header>
  <div class="row">
    <button class="quiet" onclick={() => home.show()}><Logo size={22} /> {t('shell-home')}</button>
    {#if title}
      <span class="muted" aria-hidden="true">/</span>
      <strong class="clip" dir="auto" title={openProject.view?.path}>{title}</strong>
    {/if}
    {#if project && project.questions.length > 1}<Switcher {project} />{/if}
  </div>
  {#if project}
    <nav aria-label={t('shell-screens')}>
      {#each project.screens.filter((name) => !behind.includes(name)) as name (name)}
        <button
          class="quiet tab"
          aria-current={navigation.screen.name === name ? 'page' : undefined}
          onclick={() => navigation.go(name)}
        >
          {TABS[name]}
        </button>
      {/each}
      {#if behind.length > 0}<More {project} screens={behind} />{/if}
    </nav>
  {:else if opening.isStarting}
    <ol class="row">
      {#each steps as { name, title }, index (name)}
        <li aria-current={navigation.screen.name === name ? 'step' : undefined}>
          <span>{number(index + 1)}</span>{title}
        </li>
      {/each}
    </ol>
  {/if}
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 24px;
    height: 52px;
    padding: 0 20px 0 10px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  nav {
    display: flex;
    padding: 3px;
    border-radius: 9px;
    background: var(--sunken);
  }

  nav :global(button.tab) {
    min-height: 28px;
    padding: 0 16px;
    border-radius: 7px;
    color: var(--muted);
  }

  nav :global(button.tab[aria-current]),
  nav :global(button.tab[aria-current]:hover) {
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }

  ol {
    gap: 20px;
    color: var(--muted);
  }

  li span {
    display: inline-block;
    width: 22px;
    margin-right: 7px;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 12px;
    line-height: 22px;
    text-align: center;
  }

  li[aria-current] {
    color: var(--text);
    font-weight: 600;
  }

  li[aria-current] span {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
