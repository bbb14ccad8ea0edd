<!-- The first screen: opening a file, the sample or a recent project. -->
<script lang="ts">
  import { pickFolder } from '../../api';
  import Logo from '../../components/Logo.svelte';
  import { t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { opening } from '../import/opening.svelte';

  async function chooseFolder(): Promise<void> {
    const folder = await pickFolder(t('welcome-folder-title'));
    if (folder) await opening.open([folder]);
  }
</script>

<main>
  <div class="column">
    <header>
      <Logo size={56} />
      <h1>{t('welcome-tagalong')}</h1>
      <p class="muted">
        {t('welcome-tagline')}
      </p>
    </header>

    <section class="drop stack">
      <h2>{opening.action.busy ? t('welcome-opening') : t('welcome-drop-file-here')}</h2>
      <p class="muted">
        {t('welcome-formats')}
      </p>
      <div class="row">
        <button
          class="primary"
          disabled={opening.action.busy}
          onclick={() => opening.choose('new')}
        >
          {t('welcome-choose-file')}
        </button>
        <button class="sample" disabled={opening.action.busy} onclick={chooseFolder}>
          {t('welcome-folder')}
        </button>
        <button class="sample" onclick={() => opening.openSample()}>
          {t('welcome-try-sample')}
        </button>
      </div>
    </section>

    {#if home.recent.length > 0}
      <section class="stack">
        <h2>{t('welcome-carry-on-with')}</h2>
        <ul class="card">
          {#each home.recent as { path, name, folder } (path)}
            <li>
              <button class="quiet" title={path} onclick={() => opening.open([path])}>
                <bdi class="clip">{name}</bdi>
                <span class="small clip">{folder}</span>
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/if}

    <p class="small private">
      {t('welcome-privacy')}
      <button class="link" onclick={() => (navigation.dialog = 'settings')}>
        {t('welcome-settings')}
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
