<!-- The screens and commands that most jobs do without, behind one button. -->
<script lang="ts">
  import type { ProjectScreen, ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { navigation, TABS } from '../../state/navigation.svelte';
  import { opening } from '../import/opening.svelte';
  import { deleteProject } from './deleting';

  const { project, screens }: { project: ProjectView; screens: ProjectScreen[] } = $props();

  let isOpen = $state(false);
  let menu = $state<HTMLElement>();
  const current = $derived(screens.find((name) => name === navigation.screen.name));
  const entries = $derived([
    ...screens.map((name) => ({ title: TABS[name], run: () => navigation.go(name) })),
    ...(project.canAddQuestion
      ? [{ title: t('questions-add'), run: () => opening.addQuestion() }]
      : []),
    ...(project.questions.length > 1
      ? [{ title: t('questions-edit'), run: () => (navigation.dialog = 'question') }]
      : []),
    { title: t('privacy-delete-project'), run: deleteProject },
  ]);

  function choose(run: () => unknown): void {
    isOpen = false;
    run();
  }

  function closeUnlessWithin({ target }: Event): void {
    isOpen &&= menu?.contains(target as Node) ?? false;
  }
</script>

<svelte:window
  onpointerdown={closeUnlessWithin}
  onfocusin={closeUnlessWithin}
  onkeydown={({ key }) => (isOpen &&= key !== 'Escape')}
/>

<div class="more" bind:this={menu}>
  <button
    class="quiet tab"
    aria-current={current && 'page'}
    aria-expanded={isOpen}
    data-more
    onclick={() => (isOpen = !isOpen)}
  >
    {current ? TABS[current] : t('shell-more')} <span aria-hidden="true">▾</span>
  </button>
  {#if isOpen}
    <div class="card">
      {#each entries as { title, run } (title)}
        <button class="quiet" data-entry={title} onclick={() => choose(run)}>{title}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .more {
    position: relative;
  }

  .card {
    position: absolute;
    z-index: 10;
    top: calc(100% + 8px);
    right: -3px;
    display: grid;
    padding: 4px;
    box-shadow: 0 6px 20px rgb(0 0 0 / 16%);
  }

  .card button {
    justify-content: start;
    padding: 0 14px;
    white-space: nowrap;
  }
</style>
