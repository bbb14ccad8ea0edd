<script lang="ts">
  import { MENUS } from '../commands';
  import { spelled } from '../keys';
  import Dialog from '../parts/Dialog.svelte';

  type Sheet = [heading: string, keys: [title: string, shortcut: string][]];

  const ofMenus = (...titles: string[]): Sheet[1] =>
    titles
      .flatMap((title) => MENUS[title]?.flat() ?? [])
      .flatMap(({ title, shortcut }): Sheet[1] =>
        shortcut ? [[title.replace('…', ''), shortcut]] : [],
      );

  const sheets: Sheet[] = [
    [
      'Labelling',
      [
        ['Give a class', 'its key'],
        ['Take the class typed', 'Enter'],
        ['With several, finish', 'Enter'],
        ['With several, give none', 'Shift+Enter'],
        ['Decide later', '→'],
        ['Scroll the document', 'PgUp+PgDn'],
      ],
    ],
    [
      'In the list of documents',
      [
        ['Select another row', '↑ ↓'],
        ['Select a run of rows', 'Shift+↑ ↓'],
        ['Move without selecting', 'Ctrl+↑ ↓'],
        ['Tick or untick a row', 'Space'],
        ['Select all', 'Ctrl+A'],
      ],
    ],
    ['Editing', ofMenus('Edit')],
    ['Viewing', ofMenus('View')],
    ['The app', ofMenus('File', 'Help')],
  ];
</script>

<Dialog title="Shortcuts" width={860}>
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
