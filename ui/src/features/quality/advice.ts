// What to do next, in a sentence or two.
import type { ProjectView, Search } from '../../api';
import { t } from '../../i18n';

/** Labels after which a class with no example is worth remarking on. */
const PATIENCE = 20;

export function advice(project: ProjectView): string {
  const { quality, classes, labelled, finished, next, target } = project;
  if (quality.type === 'search') return searchAdvice(quality, project);
  if (quality.type === 'checking') return t('advice-checking');
  if (quality.type === 'checked') {
    if (quality.met) return t('advice-met', { target });
    return quality.high < target
      ? t('advice-short', { target })
      : t('advice-not-shown', { target });
  }
  if (finished) return t('advice-finished');
  if (labelled === 0) return t('advice-begin');
  const unseen = classes.filter(({ labels }) => labels === 0).map(({ name }) => name);
  if (classes.length - unseen.length < 2) return t('advice-two-classes');
  if (quality.type === 'pending') {
    return t('advice-pending', { documents: Math.max(1, quality.documentsToGo) });
  }
  if (next.type === 'check') return t('advice-check', { target, rows: next.rows });
  if (next.type === 'flat') return t('advice-flat', { target });
  const [name, others] = [unseen[0], unseen.length - 1];
  if (name !== undefined && labelled >= PATIENCE) {
    return others === 0
      ? t('advice-unseen-class', { name })
      : t('advice-unseen-classes', { name, others });
  }
  return quality.type === 'estimated'
    ? t('advice-early-estimate', { target, checks: quality.checks })
    : t('advice-early', { target });
}

function searchAdvice(search: Search, { parked, target }: ProjectView): string {
  if (search.unread === 0) return t('advice-all-read');
  if (search.stop) return t('advice-stop', { target });
  if (search.found === search.known) return t('advice-no-find');
  const missed = search.mostMissed ?? search.unread;
  return parked > 0
    ? t('advice-unfound-or-parked', { missed, parked })
    : t('advice-unfound', { missed });
}

/** Whether a final check is under way or complete, which a change to the project would end. */
export function hasCheck({ quality }: ProjectView): boolean {
  return quality.type === 'checking' || quality.type === 'checked';
}
