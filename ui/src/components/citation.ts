// The lines of a reference.
import type { Citation } from '../api';
import { t } from '../i18n';

const AUTHORS_SHOWN = 6;

export function authorsOf({ authors }: Citation): string {
  const all = authors.split('; ');
  const first = all.slice(0, AUTHORS_SHOWN).join('; ');
  return all.length > AUTHORS_SHOWN ? t('review-and-others', { first }) : authors;
}

/** As in `Garden Journal 2021;4(1):11-19`, less whatever is not known. */
export function placeOf({ journal, year, volume, issue, pages }: Citation): string {
  const within = `${volume}${issue && `(${issue})`}${pages && `:${pages}`}`;
  return `${journal} ${[year, within].filter(Boolean).join(';')}`.trim();
}
