// Every command, once: the menus, the keyboard and the sheet of shortcuts are made from this.
import { closeWindow, pickFiles, pickProject } from './api';
import type { MenuEntry } from './api';
import { isTyping, keyOf } from './keys';
import { appearance } from './preferences.svelte';
import { app, TABS } from './state.svelte';
import type { Purpose, Tab } from './state.svelte';

export interface Command {
  title: string;
  shortcut?: string;
  /** Whether it works with no project open. */
  anywhere?: boolean;
  run: () => unknown;
}

export async function chooseFiles(purpose: Purpose): Promise<void> {
  const paths = await pickFiles();
  if (paths) await app.open(paths, {}, purpose);
}

export async function takeLabels(): Promise<void> {
  const path = await pickProject('Open the file that your colleague sent back');
  if (path) await app.merge(path, null);
}

export function showHistory(): void {
  app.browse({ kind: 'human', order: 'latest' });
}

/** In a field, these keys are about its text. */
function step(type: 'undo' | 'redo'): unknown {
  const field = document.activeElement as HTMLInputElement;
  return isTyping() && field.value !== '' ? document.execCommand(type) : app.step(type);
}

/** Presses the button that the screen has for something, if it has one. */
function press(name: string): void {
  document.querySelector<HTMLElement>(`[data-command="${name}"]`)?.click();
}

const tab = (name: Tab, index: number): Command => ({
  title: TABS[name],
  shortcut: `Ctrl+${index + 1}`,
  run: () => app.tabs.includes(name) && (app.screen = { name }),
});

/** Each menu is groups of commands. */
export const MENUS: Record<string, Command[][]> = {
  File: [
    [{ title: 'Open…', shortcut: 'Ctrl+O', anywhere: true, run: () => chooseFiles('new') }],
    [
      { title: 'Add documents…', run: () => chooseFiles('addRows') },
      { title: 'Add labels…', run: () => chooseFiles('addLabels') },
      { title: 'Label another file…', run: () => chooseFiles('apply') },
    ],
    [
      { title: 'Give work to a colleague…', run: () => (app.dialog = 'share') },
      { title: 'Take a colleague’s labels…', run: takeLabels },
    ],
    [
      {
        title: 'Settings…',
        shortcut: 'Ctrl+,',
        anywhere: true,
        run: () => (app.dialog = 'settings'),
      },
      { title: 'Close project', shortcut: 'Ctrl+W', run: () => app.goHome() },
      { title: 'Quit', shortcut: 'Ctrl+Q', anywhere: true, run: closeWindow },
    ],
  ],
  Edit: [
    [
      { title: 'Undo', shortcut: 'Ctrl+Z', anywhere: true, run: () => step('undo') },
      { title: 'Redo', shortcut: 'Ctrl+Shift+Z', anywhere: true, run: () => step('redo') },
    ],
    [
      { title: 'Find documents', shortcut: 'Ctrl+F', run: () => app.find() },
      { title: 'Write a note', shortcut: 'Ctrl+N', run: () => press('note') },
      { title: 'Classes…', shortcut: 'Ctrl+K', run: () => (app.dialog = 'classes') },
      { title: 'Model and strategy…', run: () => (app.dialog = 'method') },
    ],
  ],
  View: [
    (Object.keys(TABS) as Tab[]).map(tab),
    [
      { title: 'History', shortcut: 'Ctrl+Shift+H', run: showHistory },
      { title: 'The machine’s guess', shortcut: 'Ctrl+G', run: () => press('guess') },
      { title: 'Context and highlights…', shortcut: 'Ctrl+I', run: () => (app.dialog = 'aids') },
    ],
    [
      { title: 'Larger text', shortcut: 'Ctrl+=', anywhere: true, run: () => appearance.resize(1) },
      {
        title: 'Smaller text',
        shortcut: 'Ctrl+-',
        anywhere: true,
        run: () => appearance.resize(-1),
      },
    ],
  ],
  Help: [
    [{ title: 'Shortcuts', shortcut: 'F1', anywhere: true, run: () => (app.dialog = 'shortcuts') }],
  ],
};

/** Layouts differ in where these signs are, and many people know Ctrl Y. */
const SYNONYMS: Record<string, string> = {
  'ctrl+y': 'ctrl+shift+z',
  'ctrl++': 'ctrl+=',
  'ctrl+shift++': 'ctrl+=',
  'ctrl+shift+=': 'ctrl+=',
};

function run(command: Command): void {
  const worksInDialog = ['Undo', 'Redo', 'Quit'].includes(command.title);
  if ((command.anywhere || app.isWorking) && (!app.dialog || worksInDialog)) void command.run();
}

export function onShortcut(event: KeyboardEvent): void {
  const control = event.ctrlKey || event.metaKey ? 'ctrl+' : '';
  const pressed = `${control}${event.shiftKey ? 'shift+' : ''}`;
  const names = [event.key.toLowerCase(), keyOf(event)].map((key) => pressed + key);
  const wanted = names.map((name) => SYNONYMS[name] ?? name);
  const commands = Object.values(MENUS).flat(2);
  const [command] = wanted.flatMap((name) =>
    commands.filter((c) => c.shortcut?.toLowerCase() === name),
  );
  if (!command || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) run(command);
}

export function menuBar(): MenuEntry[] {
  const entry = (command: Command): MenuEntry => ({
    ...command,
    enabled: command.anywhere || app.isWorking,
    run: () => run(command),
  });
  const recent = app.recent.map(({ name, path }) =>
    entry({ title: name, anywhere: true, run: () => app.open([path]) }),
  );
  return Object.entries(MENUS).map(([title, commands]) => {
    const groups = commands.map((group) => group.map(entry));
    if (title === 'File') {
      groups[0]?.push({ title: 'Open recent', enabled: recent.length > 0, groups: [recent] });
    }
    return { title, enabled: true, groups };
  });
}
