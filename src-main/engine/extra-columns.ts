import { diagnosisOf } from '../../src-shared/pca/diagnostics';
import { marksOf } from '../../src-shared/pca/extra-names';
import type { ExtraColumns } from '../../src-shared/pca/reduced-rows';
import type { Reduction } from '../../src-shared/pca/settings';
import type { Analysis } from './fit/analyse';
import { limitsOf, trainingLimitsOf } from './fit/limits';
import type { Work } from './work';

/** What follows the scores in an export. */
export async function extraColumnsOf(
  analysis: Analysis,
  { k, diagnostics }: Pick<Reduction, 'k' | 'diagnostics'>,
  work: Work,
): Promise<ExtraColumns> {
  const marks = marksOf(analysis.withheld);
  if (!diagnostics) return { marks, diagnostics: null };
  const { confidence } = diagnostics;
  // With no row withheld none is new, and the limits for new rows are not worth their cost.
  const limits =
    marks.length > 0
      ? await limitsOf(analysis, k, confidence, work)
      : {
          training: await trainingLimitsOf(analysis, k, confidence),
          newRows: { t2: null, q: null },
        };
  return { marks, diagnostics: { diagnosis: diagnosisOf(analysis.model, k), limits } };
}
