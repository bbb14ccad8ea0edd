<script lang="ts">
  import { onMount } from 'svelte';

  import { ask, pickFolder } from '../api';
  import type { Chore, Settings } from '../api';
  import Dialog from '../parts/Dialog.svelte';
  import TextSize from '../parts/TextSize.svelte';
  import { appearance } from '../preferences.svelte';
  import { app } from '../state.svelte';
  import { bytes } from '../words';

  let settings = $state.raw<Settings | null>(null);
  let status = $state('');
  let busy = $state(false);

  async function run(chore: Chore | null, done = ''): Promise<void> {
    [busy, status] = [true, chore ? 'Working…' : ''];
    const worked = await app.attempt(
      async () => (settings = await ask({ type: 'settings', chore }, 'settings')),
    );
    [busy, status] = [false, worked ? done : ''];
  }

  async function carry(type: 'copyModel' | 'adoptModel', model: string): Promise<void> {
    const out = type === 'copyModel';
    const folder = await pickFolder(
      out ? 'Choose where to put the copy' : 'Choose the folder that holds the model',
    );
    if (folder) await run({ type, model, folder }, out ? `✓ Copied into ${folder}` : '✓ Added');
  }

  onMount(() => run(null));
</script>

<Dialog title="Settings" width={760}>
  <div class="three">
    <label class="field">
      <strong>Theme</strong>
      <select
        name="theme"
        bind:value={() => appearance.chosen.theme, (theme) => appearance.choose({ theme })}
      >
        <option value="system">As the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
    <TextSize />
    <label class="field">
      <strong>Run models on</strong>
      <select
        bind:value={
          () => !!settings?.gpu && settings.gpuWanted, (wanted) => run({ type: 'useGpu', wanted })
        }
      >
        <option value={false}>The processor</option>
        <option value={true} disabled={!settings?.gpu}>
          Graphics card ({settings?.gpu ?? 'none that this build can use'})
        </option>
      </select>
    </label>
  </div>
  {#if settings}
    <section>
      <h2>Models</h2>
      <p class="small">
        If your network blocks the download, copy a model on another computer and add it here. They
        are kept in <bdi class="selectable">{settings.modelFolder}</bdi>, which other programs may
        share.
      </p>
      <ul>
        {#each settings.models as { model, name, recipes, bytes: size, inUse, portable } (model)}
          <li class="row" data-stored={model}>
            <span class="grow clip" title={model}>
              {name} <span class="small">{recipes.join(', ')}</span>
            </span>
            <span class="figures muted">{size === null ? 'Not here' : bytes(size)}</span>
            <span class="row acts">
              {#if size === null}
                <button
                  class="link"
                  aria-label="Add from a folder: {name}"
                  disabled={busy}
                  onclick={() => carry('adoptModel', model)}
                >
                  Add from a folder…
                </button>
              {:else}
                <button
                  class="link"
                  aria-label="Copy {name}"
                  hidden={!portable}
                  disabled={busy}
                  onclick={() => carry('copyModel', model)}
                >
                  Copy…
                </button>
                <button
                  class="link"
                  aria-label={inUse ? undefined : `Remove ${name}`}
                  disabled={busy || inUse}
                  onclick={() => run({ type: 'removeModel', model }, `✓ Removed ${name}`)}
                >
                  {inUse ? 'In use' : 'Remove'}
                </button>
              {/if}
            </span>
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <div class="row">
        <h2 class="grow">What models have read</h2>
        <span class="figures muted" data-cache>{bytes(settings.cacheBytes)}</span>
        <span class="row acts">
          <button
            class="link"
            disabled={busy || settings.cacheBytes === 0}
            onclick={() => run({ type: 'clearCache' }, '✓ Cleared')}
          >
            Clear
          </button>
        </span>
      </div>
      <p class="small">
        Clearing this loses no label, but each project’s texts must be read again. It is kept in
        <bdi class="selectable">{settings.cacheFolder}</bdi>.
      </p>
    </section>
  {/if}

  {#snippet actions()}
    <span class="grow small clip" role="status">
      {status || `Tagalong ${settings?.version ?? ''}`}
    </span>
    <button class="primary" onclick={() => app.closeDialog()}>Done</button>
  {/snippet}
</Dialog>

<style>
  .three {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }

  p {
    overflow-wrap: anywhere;
  }

  ul {
    margin-top: 6px;
  }

  li {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }

  li .small {
    margin-left: 6px;
  }

  .acts {
    justify-content: end;
    gap: 16px;
    width: 150px;
  }
</style>
