<!-- The window: the screen that is showing, and what reaches it from the app and the system. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { failures, onDrag, onEvent, onLaunch, progress, setMenuBar } from './api';
  import type { AppEvent } from './api';
  import Coders from './features/coders/Coders.svelte';
  import Compare from './features/compare/Compare.svelte';
  import Documents from './features/documents/Documents.svelte';
  import Export from './features/export/Export.svelte';
  import Import from './features/import/Import.svelte';
  import { opening } from './features/import/opening.svelte';
  import Label from './features/label/Label.svelte';
  import Quality from './features/quality/Quality.svelte';
  import Results from './features/results/Results.svelte';
  import Review from './features/review/Review.svelte';
  import Setup from './features/setup/Setup.svelte';
  import { menuBar, onShortcut } from './features/shell/commands';
  import Confirm from './features/shell/Confirm.svelte';
  import Dialogs from './features/shell/Dialogs.svelte';
  import Notices from './features/shell/Notices.svelte';
  import TopBar from './features/shell/TopBar.svelte';
  import Welcome from './features/welcome/Welcome.svelte';
  import { t } from './i18n';
  import { appearance, textScale } from './state/appearance.svelte';
  import { home } from './state/home.svelte';
  import { navigation } from './state/navigation.svelte';
  import { openProject } from './state/project.svelte';

  let started = $state(false);
  let dragging = $state(false);

  function hear(event: AppEvent): void {
    if (event.type === 'progress') progress.share = event.share;
    else if (event.type === 'problem') failures.reported = event.message;
    else openProject.refresh(event);
  }

  onMount(async () => {
    await onEvent(hear);
    await onDrag(
      (over) => (dragging = over),
      (paths) => void opening.open(paths, 'addRows'),
    );
    await home.start();
    started = true;
    await onLaunch((paths) => opening.open(paths));
  });

  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = appearance.theme;
    root.style.setProperty('--text-scale', `${textScale(appearance.chosen.textSize)}`);
  });
  $effect(() => void setMenuBar(menuBar()));

  /** The browser's menu offers Reload and Back, which mean nothing here. */
  function keepMenuForText(event: MouseEvent): void {
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!inField && getSelection()?.isCollapsed) event.preventDefault();
  }
</script>

<svelte:window
  oncontextmenu={keepMenuForText}
  onkeydown={onShortcut}
  onfocus={() => openProject.follow()}
/>

{#if navigation.screen.name !== 'welcome'}
  <TopBar />
{/if}

{#if navigation.screen.name === 'import'}
  {#key navigation.screen.importing}
    <Import importing={navigation.screen.importing} />
  {/key}
{:else if navigation.screen.name === 'setup'}
  <Setup importing={navigation.screen.importing} plan={navigation.screen.plan} />
{:else if openProject.view}
  {#key `${openProject.view.question} ${openProject.view.path}`}
    {#if navigation.screen.name === 'label'}
      <Label project={openProject.view} />
    {:else if navigation.screen.name === 'documents'}
      <Documents project={openProject.view} />
    {:else if navigation.screen.name === 'results' && openProject.view.review}
      <Review project={openProject.view} />
    {:else if navigation.screen.name === 'results'}
      <Results project={openProject.view} />
    {:else if navigation.screen.name === 'coders'}
      <Coders project={openProject.view} />
    {:else if navigation.screen.name === 'compare'}
      <Compare project={openProject.view} />
    {:else if navigation.screen.name === 'quality'}
      <Quality project={openProject.view} />
    {:else}
      <Export project={openProject.view} />
    {/if}
  {/key}
{:else if started}
  <Welcome />
{/if}

<Notices />
<Dialogs />
<Confirm />

{#if dragging}
  <div class="drop">
    <h1>{openProject.view ? t('shell-drop-to-add') : t('shell-drop-to-open')}</h1>
  </div>
{/if}

<style>
  .drop {
    position: fixed;
    inset: 12px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 16px;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
