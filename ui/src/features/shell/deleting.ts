// Deleting the open project, after asking.
import { ask, failures, problemOf } from '../../api';
import { t } from '../../i18n';
import { confirm } from '../../state/confirm.svelte';
import { home } from '../../state/home.svelte';
import { notices } from '../../state/notices.svelte';
import { openProject } from '../../state/project.svelte';
import { keepTyping } from '../../state/typing';

export async function deleteProject(): Promise<void> {
  const name = openProject.view?.name ?? '';
  const asked = {
    title: t('privacy-delete-title', { name }),
    message: t('privacy-delete-about'),
    yes: t('privacy-delete'),
  };
  if (!(await keepTyping()) || !(await confirm(asked))) return;
  // The project is closed whether or not it could be deleted.
  const problem = await ask({ type: 'deleteProject' }).catch(problemOf);
  await home.show();
  if (problem) failures.show(problem);
  else notices.say(t('privacy-deleted', { name }));
}
