<!-- The sheet of keyboard shortcuts. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { spelled } from '../../components/keys';
  import { t } from '../../i18n';
  import { MENUS } from './commands';
  import type { Menu } from './commands';

  type Sheet = [heading: string, keys: [title: string, shortcut: string][]];

  const ofMenus = (...menus: Menu[]): Sheet[1] =>
    menus
      .flatMap((menu) => MENUS[menu].flat())
      .flatMap(({ title, shortcut }): Sheet[1] =>
        shortcut ? [[title.replace('…', ''), shortcut]] : [],
      );

  const sheets: Sheet[] = [
    [
      t('shell-labelling'),
      [
        [t('shell-give-class'), t('shell-its-key')],
        [t('shell-take-class-typed'), 'Enter'],
        [t('shell-finish-ticking'), 'Enter'],
        [t('shell-give-none'), 'Shift+Enter'],
        [t('shell-decide-later'), '→'],
        [t('shell-scroll-document'), 'PgUp+PgDn'],
      ],
    ],
    [
      t('shell-in-list'),
      [
        [t('shell-select-another-row'), '↑ ↓'],
        [t('shell-select-run'), 'Shift+↑ ↓'],
        [t('shell-move-without-selecting'), 'Ctrl+↑ ↓'],
        [t('shell-tick-row'), 'Space'],
        [t('shell-select-all'), 'Ctrl+A'],
      ],
    ],
    [t('shell-editing'), ofMenus('edit')],
    [t('shell-viewing'), ofMenus('view')],
    [t('shell-app'), ofMenus('file', 'help')],
  ];
</script>

<Dialog title={t('shell-shortcuts')} width={860}>
  <div>
    {#each sheets as [heading, keys] (heading)}
      <section>
        <h2>{heading}</h2>
        <dl class="facts">
          {#each keys as [title, shortcut] (title)}
            <dt>{title}</dt>
            <dd><kbd>{spelled(shortcut)}</kbd></dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  div {
    columns: 3;
    column-gap: 32px;
    font-size: 13px;
  }

  section {
    padding-bottom: 18px;
    break-inside: avoid;
  }

  h2 {
    margin-bottom: 6px;
  }

  kbd {
    display: inline-block;
  }
</style>
