<script lang="ts">
  import { onMount } from 'svelte';

  import { launchFiles, onDrag, onEvent } from './api';
  import TopBar from './parts/TopBar.svelte';
  import Export from './screens/Export.svelte';
  import Import from './screens/Import.svelte';
  import Label from './screens/label/Label.svelte';
  import Quality from './screens/quality/Quality.svelte';
  import Setup from './screens/Setup.svelte';
  import Welcome from './screens/Welcome.svelte';
  import { app } from './state.svelte';
  import { fileName } from './words';

  let started = $state(false);
  let dragging = $state(false);

  onMount(async () => {
    await onEvent((event) => app.hear(event));
    await onDrag(
      (over) => (dragging = over),
      (paths) => void app.open(paths),
    );
    await app.goHome();
    started = true;
    const files = await launchFiles();
    if (files.length > 0) await app.open(files);
  });

  /** The browser's menu offers Reload and Back, which mean nothing here. */
  function keepMenuForText(event: MouseEvent): void {
    const inField = event.target instanceof HTMLInputElement;
    if (!inField && getSelection()?.isCollapsed) event.preventDefault();
  }
</script>

<svelte:window oncontextmenu={keepMenuForText} />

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
    {:else if app.screen.name === 'quality'}
      <Quality project={app.project} />
    {:else}
      <Export project={app.project} />
    {/if}
  {/key}
{:else if started}
  <Welcome />
{/if}

{#if app.damaged}
  {const path = $derived(app.damaged)}
  <div class="problem row" role="alert">
    <p class="grow">
      <bdi>{fileName(path)}</bdi> is damaged, but this computer has a backup. Your last few labels may
      not be in it.
    </p>
    <button onclick={() => app.restore(path)}>Open a copy of the backup</button>
    <button class="quiet" onclick={() => (app.damaged = null)}>Dismiss</button>
  </div>
{:else if app.problem}
  <div class="problem row" role="alert">
    <p class="grow selectable">{app.problem}</p>
    <button class="quiet" onclick={() => (app.problem = null)}>Dismiss</button>
  </div>
{/if}

{#if dragging}
  <div class="drop"><h1>Drop to open</h1></div>
{/if}

<style>
  .problem {
    position: fixed;
    top: 10px;
    left: 50%;
    width: min(720px, 90vw);
    padding: 8px 8px 8px 16px;
    transform: translateX(-50%);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger-soft);
    box-shadow: 0 6px 24px rgb(0 0 0 / 18%);
    color: var(--danger);
  }

  .problem p {
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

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
