// Every command, once: the menus, the keyboard and the sheet of shortcuts are made from this.
import { closeWindow } from '../../api';
import type { MenuEntry, ProjectScreen } from '../../api';
import { stepInField } from '../../components/fieldHistory';
import { keyOf } from '../../components/keys';
import { isHeldInMenu } from '../../components/repeats';
import { t } from '../../i18n';
import { appearance } from '../../state/appearance.svelte';
import { confirmation } from '../../state/confirm.svelte';
import { home } from '../../state/home.svelte';
import { navigation, TABS } from '../../state/navigation.svelte';
import { openProject } from '../../state/project.svelte';
import { keepTyping } from '../../state/typing';
import { step } from '../../state/undo';
import { takeLabels } from '../coders/merging';
import { opening } from '../import/opening.svelte';
import { deleteProject } from './deleting';

export interface Command {
  title: string;
  shortcut?: string;
  /** Whether it works with no project open. */
  anywhere?: boolean;
  /** Whether it works while a dialog is open. */
  inDialog?: boolean;
  run: () => unknown;
}

const stepping = (type: 'undo' | 'redo'): Omit<Command, 'title'> => ({
  anywhere: true,
  inDialog: true,
  run: () => stepInField(type) || step(type),
});

function find(): void {
  navigation.browse(navigation.screen.name === 'documents' ? navigation.query : {});
  document.querySelector<HTMLInputElement>('[name="words"]')?.focus();
}

/** Presses the button that the screen has for something, if it has one. */
function press(name: string): void {
  document.querySelector<HTMLElement>(`[data-command="${name}"]`)?.click();
}

const tab = (name: ProjectScreen, index: number): Command => ({
  title: TABS[name],
  shortcut: `Ctrl+${index + 1}`,
  run: () => openProject.view?.screens.includes(name) && navigation.go(name),
});

const TITLES = {
  file: t('shell-file'),
  edit: t('shell-edit'),
  view: t('shell-view'),
  help: t('shell-help'),
};
export type Menu = keyof typeof TITLES;

/** Each menu is groups of commands. */
export const MENUS: Record<Menu, Command[][]> = {
  file: [
    [
      {
        title: t('shell-open'),
        shortcut: 'Ctrl+O',
        anywhere: true,
        run: () => opening.choose('new'),
      },
    ],
    [
      { title: t('shell-add-documents'), run: () => opening.choose('addRows') },
      { title: t('shell-add-labels'), run: () => opening.choose('addLabels') },
      {
        title: t('questions-add'),
        run: () => openProject.view?.canAddQuestion && opening.addQuestion(),
      },
      { title: t('shell-label-another-file'), run: () => opening.choose('apply') },
    ],
    [
      { title: t('shell-give-work'), run: () => (navigation.dialog = 'share') },
      { title: t('shell-take-colleagues-labels'), run: takeLabels },
    ],
    [
      {
        title: t('shell-settings'),
        shortcut: 'Ctrl+,',
        anywhere: true,
        run: () => (navigation.dialog = 'settings'),
      },
      { title: t('shell-close-project'), shortcut: 'Ctrl+W', run: () => home.show() },
      { title: t('privacy-delete-project'), run: deleteProject },
      {
        title: t('shell-quit'),
        shortcut: 'Ctrl+Q',
        anywhere: true,
        inDialog: true,
        run: async () => (await keepTyping()) && closeWindow(),
      },
    ],
  ],
  edit: [
    [
      { title: t('common-undo'), shortcut: 'Ctrl+Z', ...stepping('undo') },
      { title: t('common-redo'), shortcut: 'Ctrl+Shift+Z', ...stepping('redo') },
    ],
    [
      { title: t('shell-find-documents'), shortcut: 'Ctrl+F', run: find },
      { title: t('shell-write-note'), shortcut: 'Ctrl+N', run: () => press('note') },
      { title: t('shell-classes'), shortcut: 'Ctrl+K', run: () => (navigation.dialog = 'classes') },
      { title: t('shell-model-and-strategy'), run: () => (navigation.dialog = 'method') },
    ],
  ],
  view: [
    (Object.keys(TABS) as ProjectScreen[]).map(tab),
    [
      { title: t('shell-history'), shortcut: 'Ctrl+Shift+H', run: () => navigation.showHistory() },
      { title: t('shell-machines-guess'), shortcut: 'Ctrl+G', run: () => press('guess') },
      { title: t('shell-aids'), shortcut: 'Ctrl+I', run: () => (navigation.dialog = 'aids') },
    ],
    [
      {
        title: t('shell-larger-text'),
        shortcut: 'Ctrl+=',
        anywhere: true,
        run: () => appearance.resize(1),
      },
      {
        title: t('shell-smaller-text'),
        shortcut: 'Ctrl+-',
        anywhere: true,
        run: () => appearance.resize(-1),
      },
    ],
  ],
  help: [
    [
      {
        title: t('shell-shortcuts'),
        shortcut: 'F1',
        anywhere: true,
        run: () => (navigation.dialog = 'shortcuts'),
      },
      { title: t('shell-show-log'), anywhere: true, run: () => (navigation.dialog = 'log') },
    ],
  ],
};

/** Layouts differ in where these signs are, and many people know Ctrl Y. */
const SYNONYMS: Record<string, string> = {
  'ctrl+y': 'ctrl+shift+z',
  'ctrl++': 'ctrl+=',
  'ctrl+shift++': 'ctrl+=',
  'ctrl+shift+=': 'ctrl+=',
};

/** On Windows the web view would reload, print or leave the page for these, or open its own search. */
const BROWSERS_OWN =
  /^((ctrl\+)?(shift\+)?(f3|f5|f7|browser\w+)|ctrl\+(shift\+)?[gjprsu]|ctrl\+f)$/;

function run(command: Command): void {
  const isPossible = !confirmation.asked && (command.anywhere || navigation.isWorking);
  if (isPossible && (!navigation.dialog || command.inDialog)) void command.run();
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
  if (!event.altKey && names.some((name) => BROWSERS_OWN.test(name))) event.preventDefault();
  if (!command || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) run(command);
}

export function menuBar(): MenuEntry[] {
  const entry = (command: Command): MenuEntry => ({
    ...command,
    enabled: command.anywhere || navigation.isWorking,
    run: () => isHeldInMenu(command) || run(command),
  });
  const recent = home.recent.map(({ name, path }) =>
    entry({ title: name, anywhere: true, run: () => opening.open([path]) }),
  );
  return (Object.keys(MENUS) as Menu[]).map((menu) => {
    const groups = MENUS[menu].map((group) => group.map(entry));
    if (menu === 'file') {
      groups[0]?.push({
        title: t('shell-open-recent'),
        enabled: recent.length > 0,
        groups: [recent],
      });
    }
    return { title: TITLES[menu], enabled: true, groups, edits: menu === 'edit' };
  });
}
