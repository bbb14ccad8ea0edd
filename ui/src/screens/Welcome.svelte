<script lang="ts">
  import { pickFolder } from '../api';
  import { chooseFiles } from '../commands';
  import Logo from '../parts/Logo.svelte';
  import { app } from '../state.svelte';

  async function chooseFolder(): Promise<void> {
    const folder = await pickFolder('Choose a folder of documents');
    if (folder) await app.open([folder]);
  }
</script>

<main>
  <div class="column">
    <header>
      <Logo size={56} />
      <h1>Tagalong</h1>
      <p class="muted">
        Label a few hundred documents. It labels the rest, and tells you how well.
      </p>
    </header>

    <section class="drop stack">
      <h2>{app.opening ? 'Opening…' : 'Drop a file here'}</h2>
      <p class="muted">
        Excel, CSV, JSON, text, RIS or PubMed, a folder of documents, or a project
      </p>
      <div class="row">
        <button class="primary" disabled={app.opening} onclick={() => chooseFiles('new')}>
          Choose a file…
        </button>
        <button class="sample" disabled={app.opening} onclick={chooseFolder}>A folder…</button>
        <button class="sample" onclick={() => app.openSample()}>Try the sample</button>
      </div>
    </section>

    {#if app.recent.length > 0}
      <section class="stack">
        <h2>Carry on with</h2>
        <ul class="card">
          {#each app.recent as { path, name, folder } (path)}
            <li>
              <button class="quiet" title={path} onclick={() => app.open([path])}>
                <bdi class="clip">{name}</bdi>
                <span class="small clip">{folder}</span>
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/if}

    <p class="small private">
      Your text never leaves this computer. <button
        class="link"
        onclick={() => (app.dialog = 'settings')}
      >
        Settings
      </button>
    </p>
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    overflow-y: auto;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 20px;
    width: 600px;
    margin: auto;
    padding: 20px 0;
  }

  header,
  .private {
    text-align: center;
  }

  h1 {
    font-size: 28px;
  }

  header p {
    font-size: 15px;
  }

  .drop {
    align-items: center;
    gap: 4px;
    padding: 30px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 14px;
    background: var(--surface);
  }

  .drop h2 {
    font-size: 17px;
  }

  .drop .row {
    margin-top: 14px;
  }

  .sample {
    min-height: 38px;
  }

  ul {
    padding: 4px;
  }

  li button {
    justify-content: space-between;
    gap: 24px;
    width: 100%;
  }

  li .small {
    font-weight: 400;
  }
</style>
