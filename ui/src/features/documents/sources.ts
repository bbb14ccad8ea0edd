// Where a row's label came from, as the list says it.
import type { LabelSource } from '../../api';
import { t } from '../../i18n';

export const SOURCES: Record<LabelSource, string> = {
  human: t('documents-source-human'),
  colleague: t('documents-source-colleague'),
  duplicate: t('documents-source-duplicate'),
  imported: t('documents-source-imported'),
  bulk: t('documents-source-bulk'),
  machine: t('documents-source-machine'),
};
