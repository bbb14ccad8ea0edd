// The ways in which a project's results can be broken down.
import type { By, ColumnOffers, Period, ProjectView } from '../../api';
import { t } from '../../i18n';

export const PERIODS: Record<Period, string> = {
  week: t('results-week'),
  month: t('results-month'),
  quarter: t('results-quarter'),
  year: t('results-year'),
};

export function isSame(a: By | null, b: By | null): boolean {
  const key = (by: By | null): string => JSON.stringify(Object.entries(by ?? {}).sort());
  return key(a) === key(b);
}

export function titleOf({ columns, questions }: ProjectView, by: By): string {
  if (by.type === 'question') return questions.find(({ id }) => id === by.question)?.name ?? '';
  const column = columns[by.column] ?? '';
  return by.type === 'column'
    ? column
    : t('results-by-period', { column, period: PERIODS[by.period] });
}

export function breakdowns(project: ProjectView, offers: ColumnOffers | null): By[] {
  const periods = Object.keys(PERIODS) as Period[];
  return [
    ...(offers?.groups ?? []).map((column): By => ({ type: 'column', column })),
    ...(offers?.dates ?? []).flatMap((column) =>
      periods.map((period): By => ({ type: 'period', column, period })),
    ),
    ...project.questions
      .filter(({ id }) => id !== project.question)
      .map(({ id }): By => ({ type: 'question', question: id })),
  ];
}
