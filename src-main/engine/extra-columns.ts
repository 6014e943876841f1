import { diagnosisOf } from '../../src-shared/pca/diagnostics';
import { marksOf } from '../../src-shared/pca/extra-names';
import type { ExtraColumns } from '../../src-shared/pca/reduced-rows';
import type { Reduction } from '../../src-shared/pca/settings';
import type { Analysis } from './fit/analyse';
import { limitsInUse } from './fit/limits';
import type { Work } from './work';

/** What follows the scores in an export. */
export async function extraColumnsOf(
  analysis: Analysis,
  { k, diagnostics }: Pick<Reduction, 'k' | 'diagnostics'>,
  work: Work,
): Promise<ExtraColumns> {
  const marks = marksOf(analysis.withheld);
  if (!diagnostics) return { marks, diagnostics: null };
  const limits = await limitsInUse(analysis, k, diagnostics.confidence, work);
  return { marks, diagnostics: { diagnosis: diagnosisOf(analysis.model, k), limits } };
}
