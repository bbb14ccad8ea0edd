<!-- This computer's settings, and the models and encodings that it keeps. -->
<script lang="ts">
  import { Action, ask, pickFolder, query } from '../../api';
  import type { Message, RequestFor, Settings } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import TextSize from '../../components/TextSize.svelte';
  import { bytes, inWords, t } from '../../i18n';
  import { appearance } from '../../state/appearance.svelte';
  import { confirm } from '../../state/confirm.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import StrayBackups from './StrayBackups.svelte';

  const stored = query(() => ({ type: 'settings' }));
  const settings = $derived(stored.reply);
  const work = new Action();
  let status = $state('');

  async function run(request: RequestFor<Settings>, done = ''): Promise<void> {
    status = t('settings-working');
    const worked = await work.run(async () => (stored.reply = await ask(request)));
    status = worked ? done : '';
  }

  async function remove(model: string, name: Message, size: number): Promise<void> {
    const agreed = await confirm({
      title: t('settings-remove-title', { name }),
      message: t('settings-remove-about', { size: bytes(size) }),
      yes: t('settings-remove'),
    });
    if (agreed) await run({ type: 'removeModel', model }, t('settings-removed', { name }));
  }

  async function clear(): Promise<void> {
    const agreed = await confirm({
      title: t('settings-clear-title'),
      message: t('settings-clear-about'),
      yes: t('settings-clear'),
    });
    if (agreed) await run({ type: 'clearCache' }, t('settings-cleared'));
  }

  async function carry(type: 'copyModel' | 'adoptModel', model: string): Promise<void> {
    const out = type === 'copyModel';
    const folder = await pickFolder(
      out ? t('settings-copy-title') : t('common-model-folder-title'),
    );
    if (folder)
      await run(
        { type, model, folder },
        out ? t('settings-copied', { folder }) : t('settings-added'),
      );
  }
</script>

<Dialog title={t('settings-settings')} width={760}>
  <div class="three">
    <label class="field">
      <strong>{t('settings-theme')}</strong>
      <select
        name="theme"
        bind:value={() => appearance.chosen.theme, (theme) => appearance.choose({ theme })}
      >
        <option value="system">{t('settings-as-system')}</option>
        <option value="light">{t('settings-light')}</option>
        <option value="dark">{t('settings-dark')}</option>
      </select>
    </label>
    <TextSize />
    <label class="field">
      <strong>{t('settings-run-models-on')}</strong>
      <select
        bind:value={
          () => !!settings?.gpu && settings.gpuWanted, (wanted) => run({ type: 'useGpu', wanted })
        }
      >
        <option value={false}>{t('settings-processor')}</option>
        <option value={true} disabled={!settings?.gpu}>
          {settings?.gpu ? t('settings-gpu', { name: settings.gpu }) : t('settings-no-gpu')}
        </option>
      </select>
    </label>
  </div>
  {#if settings}
    <div class="stored">
      <section>
        <h2>{t('settings-models')}</h2>
        <p class="small">
          <Sentence id="settings-models-about">
            {#snippet folder()}<bdi class="selectable">{settings.modelFolder}</bdi>{/snippet}
          </Sentence>
        </p>
        <ul>
          {#each settings.models as { model, name, recipes, state: kept, bytes: size, inUse, portable } (model)}
            <li class="row" data-stored={model}>
              <span class="grow clip" title={model}>
                {inWords(name)} <span class="small">{recipes.map(inWords).join(', ')}</span>
              </span>
              <span class="figures muted">
                {t('settings-model-state', { state: kept, size: bytes(size) })}
              </span>
              <span class="row acts">
                {#if kept === 'absent' || (kept === 'incomplete' && inUse)}
                  <button
                    class="link"
                    aria-label={t('settings-add-named', { name })}
                    disabled={work.busy}
                    onclick={() => carry('adoptModel', model)}
                  >
                    {t('settings-add-from-folder')}
                  </button>
                {:else}
                  <button
                    class="link"
                    aria-label={t('settings-copy-named', { name })}
                    hidden={!portable || kept === 'incomplete'}
                    disabled={work.busy}
                    onclick={() => carry('copyModel', model)}
                  >
                    {t('settings-copy')}
                  </button>
                  <button
                    class="link"
                    aria-label={inUse ? undefined : t('settings-remove-named', { name })}
                    hidden={kept === 'bundled'}
                    disabled={work.busy || inUse}
                    onclick={() => remove(model, name, size)}
                  >
                    {inUse ? t('common-in-use') : t('settings-remove')}
                  </button>
                {/if}
              </span>
            </li>
          {/each}
        </ul>
      </section>
      <section>
        <div class="row">
          <h2 class="grow">{t('settings-cache')}</h2>
          <span class="figures muted" data-cache>{bytes(settings.cacheBytes)}</span>
          <span class="row acts">
            <button class="link" disabled={work.busy || settings.cacheBytes === 0} onclick={clear}>
              {t('settings-clear')}
            </button>
          </span>
        </div>
        <p class="small">
          <Sentence id="settings-cache-about">
            {#snippet folder()}<bdi class="selectable">{settings.cacheFolder}</bdi>{/snippet}
          </Sentence>
        </p>
      </section>
      {#if settings.strayBackups.length > 0}
        <StrayBackups
          strays={settings.strayBackups}
          ondelete={(id) => run({ type: 'deleteBackups', id })}
        />
      {/if}
    </div>
  {/if}

  {#snippet actions()}
    <span class="grow small clip" role="status">
      {status || t('settings-version', { version: settings?.version ?? '' })}
    </span>
    <button class="primary" onclick={() => navigation.closeDialog()}>{t('common-done')}</button>
  {/snippet}
</Dialog>

<style>
  .three {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }

  .stored {
    display: contents;
  }

  p {
    overflow-wrap: anywhere;
  }

  /* These also lay out the list of backups. */
  .stored :global(ul) {
    margin-top: 6px;
  }

  .stored :global(li) {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }

  .stored :global(li .small) {
    margin-left: 6px;
  }

  .stored :global(.acts) {
    justify-content: end;
    gap: 16px;
    width: 150px;
  }
</style>
