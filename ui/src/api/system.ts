// What the page asks of the system: its window, dropped and launched files, and file dialogs.
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';

export const IS_MAC = navigator.userAgent.includes('Mac');

interface Filter {
  name: string;
  extensions: string[];
}

export async function onDrag(
  hover: (over: boolean) => void,
  drop: (paths: string[]) => void,
): Promise<void> {
  await getCurrentWebview().onDragDropEvent(({ payload }) => {
    hover(payload.type === 'enter' || payload.type === 'over');
    if (payload.type === 'drop' && payload.paths.length > 0) drop(payload.paths);
  });
}

/** The files that the app was started with, and on macOS any that it is handed later. */
export async function onLaunch(open: (paths: string[]) => unknown): Promise<void> {
  const take = async (): Promise<unknown> => {
    const paths = await invoke<string[]>('launch_files');
    return paths.length > 0 && open(paths);
  };
  await listen('launched', take);
  await take();
}

export function setWindowTheme(theme: 'light' | 'dark' | null): Promise<void> {
  return getCurrentWindow().setTheme(theme);
}

export function closeWindow(): Promise<void> {
  return getCurrentWindow().close();
}

let isPicking = false;

/** One at a time: the page can still be pressed while a dialog is on its way to the screen. */
async function dialog<T>(kind: 'open' | 'save', options: object): Promise<T | null> {
  if (isPicking) return null;
  isPicking = true;
  try {
    // The dialog plugin's npm wrapper lags its crate, and `tauri build` refuses the two together.
    return await invoke(`plugin:dialog|${kind}`, { options });
  } finally {
    isPicking = false;
  }
}

/** macOS has no menu of filters. It joins them all, and takes `*` for an extension like any other. */
function usable(filters: Filter[]): Filter[] {
  return IS_MAC && filters.some(({ extensions }) => extensions.includes('*')) ? [] : filters;
}

export function pickFile(title: string, filters: Filter[]): Promise<string | null> {
  return dialog('open', { title, filters: usable(filters) });
}

export function pickFiles(title: string, filters: Filter[]): Promise<string[] | null> {
  return dialog('open', { title, filters: usable(filters), multiple: true });
}

export function pickFolder(title: string): Promise<string | null> {
  return dialog('open', { title, directory: true });
}

export function pickNewFile(
  title: string,
  defaultPath: string,
  filters: Filter[],
): Promise<string | null> {
  return dialog('save', { title, defaultPath, filters });
}
