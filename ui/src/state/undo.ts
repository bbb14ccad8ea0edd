// Undo and Redo, from any screen.
import { t } from '../i18n';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';
import { openProject } from './project.svelte';

export async function step(type: 'undo' | 'redo'): Promise<void> {
  while (openProject.saving) await openProject.saving;
  const taken = navigation.isWorking && openProject.view?.[type === 'undo' ? 'last' : 'undone'];
  if (!taken || !(await openProject.log({ type, step: taken.id }))) return;
  // Label and the Classes dialog show it for themselves.
  if (['label', 'classes'].some((name) => name === (navigation.dialog ?? navigation.screen.name)))
    return;
  const { what } = taken;
  notices.say(type === 'undo' ? t('shell-undid', { what }) : t('shell-redid', { what }));
}
