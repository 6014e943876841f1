import type { Reduction } from '#shared/decompose/settings';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { marksOf } from '#shared/diagnose/output/extra-names';
import type { ExtraColumns } from '#shared/diagnose/output/reduced-rows';
import type { Analysis } from '#engine/fit/analyse';
import type { Work } from '#engine/runtime/work';
import { limitsInUse } from './limits';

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
