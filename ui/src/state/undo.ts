// Undo and Redo, from any screen.
import { t } from '../i18n';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';
import { openProject } from './project.svelte';

export async function step(type: 'undo' | 'redo'): Promise<void> {
  while (openProject.saving) await openProject.saving;
  const taken = navigation.isWorking && openProject.view?.[type === 'undo' ? 'last' : 'undone'];
  if (!taken || !(await openProject.log({ type }))) return;
  // Label shows it for itself.
  if (navigation.screen.name === 'label' || navigation.dialog) return;
  const { what } = taken;
  notices.say(type === 'undo' ? t('shell-undid', { what }) : t('shell-redid', { what }));
}
