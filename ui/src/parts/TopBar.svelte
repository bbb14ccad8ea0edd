<script lang="ts">
  import { app, TABS } from '../state.svelte';
  import Logo from './Logo.svelte';

  const steps = [
    { name: 'import', title: 'Import' },
    { name: 'setup', title: 'Set up' },
    { name: 'label', title: 'Label' },
  ] as const;

  const title = $derived(
    'importing' in app.screen ? app.screen.importing.preview?.name : app.project?.name,
  );
</script>

<header>
  <div class="row">
    <button class="quiet" onclick={() => app.goHome()}><Logo size={22} /> Home</button>
    {#if title}
      <span class="muted" aria-hidden="true">/</span>
      <strong class="clip" dir="auto" title={app.project?.path}>{title}</strong>
    {/if}
  </div>
  {#if app.isWorking}
    <nav aria-label="Screens">
      {#each app.tabs as name (name)}
        <button
          class="quiet"
          aria-current={app.screen.name === name ? 'page' : undefined}
          onclick={() => (app.screen = { name })}
        >
          {TABS[name]}
        </button>
      {/each}
    </nav>
  {:else if app.purpose === 'new'}
    <ol class="row">
      {#each steps as { name, title }, index (name)}
        <li aria-current={app.screen.name === name ? 'step' : undefined}>
          <span>{index + 1}</span>{title}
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

  nav button {
    min-height: 28px;
    padding: 0 16px;
    border-radius: 7px;
    color: var(--muted);
  }

  nav button[aria-current],
  nav button[aria-current]:hover {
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
