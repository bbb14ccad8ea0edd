<script lang="ts">
  import { onMount } from 'svelte';

  import { onDrag, onEvent, onLaunch, setMenuBar } from './api';
  import { menuBar, onShortcut } from './commands';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Notices from './parts/Notices.svelte';
  import TopBar from './parts/TopBar.svelte';
  import { appearance, textScale } from './preferences.svelte';
  import Coders from './screens/coders/Coders.svelte';
  import Compare from './screens/compare/Compare.svelte';
  import Documents from './screens/documents/Documents.svelte';
  import Export from './screens/Export.svelte';
  import Import from './screens/Import.svelte';
  import Label from './screens/label/Label.svelte';
  import Quality from './screens/quality/Quality.svelte';
  import Setup from './screens/Setup.svelte';
  import Welcome from './screens/Welcome.svelte';
  import { app } from './state.svelte';

  let started = $state(false);
  let dragging = $state(false);

  onMount(async () => {
    await onEvent((event) => app.hear(event));
    await onDrag(
      (over) => (dragging = over),
      (paths) => void app.open(paths, {}, 'addRows'),
    );
    await app.goHome();
    started = true;
    await onLaunch((paths) => app.open(paths));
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

<svelte:window oncontextmenu={keepMenuForText} onkeydown={onShortcut} />

{#if app.screen.name !== 'welcome'}
  <TopBar />
{/if}

{#if app.screen.name === 'import'}
  {#key app.screen.importing}
    <Import importing={app.screen.importing} />
  {/key}
{:else if app.screen.name === 'setup'}
  <Setup importing={app.screen.importing} plan={app.screen.plan} />
{:else if app.project}
  {#key app.project.path}
    {#if app.screen.name === 'label'}
      <Label project={app.project} />
    {:else if app.screen.name === 'documents'}
      <Documents project={app.project} />
    {:else if app.screen.name === 'coders'}
      <Coders project={app.project} />
    {:else if app.screen.name === 'compare'}
      <Compare project={app.project} />
    {:else if app.screen.name === 'quality'}
      <Quality project={app.project} />
    {:else}
      <Export project={app.project} />
    {/if}
  {/key}
{:else if started}
  <Welcome />
{/if}

<Notices />
<Dialogs />

{#if dragging}
  <div class="drop"><h1>{app.project ? 'Drop to add or open' : 'Drop to open'}</h1></div>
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
