// The page's only door to the app and to the system. Nothing else imports Tauri.
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';

import type { AppEvent, Problem, ProblemCode, Reply, Request } from './types';

export { type MenuEntry, setMenuBar } from './menu';
export type * from './types';

export type ReplyOf<T extends Reply['type']> = Extract<Reply, { type: T }>;

export class Failure extends Error {
  readonly code: ProblemCode;

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }

  static from(error: unknown): Failure {
    return error instanceof Failure
      ? error
      : new Failure({ code: 'other', message: String(error) });
  }
}

export async function ask<T extends Reply['type']>(
  request: Request,
  ...expected: T[]
): Promise<ReplyOf<T>> {
  const result = await invoke<{ Ok: Reply } | { Err: Problem }>('request', { request });
  if ('Err' in result) throw new Failure(result.Err);
  if (!expected.includes(result.Ok.type as T)) throw new Error(`Unexpected ${result.Ok.type}`);
  return result.Ok as ReplyOf<T>;
}

export async function onEvent(handle: (event: AppEvent) => void): Promise<void> {
  await listen<AppEvent>('app', (event) => handle(event.payload));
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

/** The dialog plugin's npm wrapper lags its crate, and `tauri build` refuses the two together. */
function dialog<T>(kind: 'open' | 'save', options: object): Promise<T | null> {
  return invoke(`plugin:dialog|${kind}`, { options });
}

export function pickProject(title: string): Promise<string | null> {
  return dialog('open', {
    title,
    filters: [{ name: 'Tagalong project', extensions: ['tagalong'] }],
  });
}

export function pickFiles(): Promise<string[] | null> {
  const known = 'csv tsv txt xlsx xlsm xlsb xls ods json jsonl ndjson ris nbib docx pdf tagalong';
  const filters = [
    { name: 'Files that Tagalong reads', extensions: `${known} ${known.toUpperCase()}`.split(' ') },
    { name: 'All files', extensions: ['*'] },
  ];
  return dialog('open', { title: 'Open a file or project', filters, multiple: true });
}

export function pickVectors(): Promise<string | null> {
  const filters = [{ name: 'Word vectors', extensions: ['txt', 'vec', 'bin', 'gz', 'zip'] }];
  return dialog('open', { title: 'Choose a file of word2vec, GloVe or fastText', filters });
}

export function pickFolder(title: string): Promise<string | null> {
  return dialog('open', { title, directory: true });
}

export function pickDestination(
  title: string,
  suggested: string,
  kind: { name: string; extension: string },
): Promise<string | null> {
  const filters = [{ name: kind.name, extensions: [kind.extension] }];
  return dialog('save', { title, defaultPath: suggested, filters });
}
