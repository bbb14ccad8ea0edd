// The system's own menu bar.
import { Menu } from '@tauri-apps/api/menu';
import type { SubmenuOptions } from '@tauri-apps/api/menu';

import { IS_MAC } from './system';

export interface MenuEntry {
  title: string;
  enabled: boolean;
  shortcut?: string;
  run?: () => void;
  groups?: MenuEntry[][];
  /** Whether it is the menu that macOS expects Copy and Paste in. */
  edits?: boolean;
}

type Item = NonNullable<SubmenuOptions['items']>[number];

/** On macOS, copying and pasting work only if a menu has them. */
const CLIPBOARD: Item[] = [
  { item: 'Separator' },
  { item: 'Cut' },
  { item: 'Copy' },
  { item: 'Paste' },
  { item: 'SelectAll' },
];
const APPLICATION: Item = {
  text: 'Tagalong',
  items: [{ item: { About: null } }, { item: 'Hide' }],
};

let shown: Promise<unknown> = Promise.resolve();

function item({ title, enabled, shortcut, run, groups, edits }: MenuEntry): Item {
  // A single ampersand would mark a menu's access key.
  const text = title.replaceAll('&', '&&');
  if (!groups) {
    return { text, enabled, accelerator: shortcut?.replace('Ctrl', 'CmdOrCtrl'), action: run };
  }
  const items = groups.flatMap((group): Item[] => [{ item: 'Separator' }, ...group.map(item)]);
  return {
    text,
    enabled,
    items: [...items.slice(1), ...(IS_MAC && edits ? CLIPBOARD : [])],
  };
}

/** One at a time, so that the last asked for is the one that stays. */
export function setMenuBar(menus: MenuEntry[]): Promise<unknown> {
  const set = async (): Promise<void> => {
    const menu = await Menu.new({ items: [...(IS_MAC ? [APPLICATION] : []), ...menus.map(item)] });
    await (await menu.setAsAppMenu())?.close();
  };
  return (shown = shown.then(set, set));
}
