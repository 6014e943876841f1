import { MOST_FEATURES_TESTED } from '#shared/diagnose/adequacy/adequacy';
import type { Adequacy } from '#shared/protocol/questions/meaning';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { taskOptions } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { featureMatrix } from './feature-matrix';

const LEAST_ACCEPTABLE = 0.5;

const undefinedFor = (reason: Adequacy['reason']): Adequacy => ({
  kmo: null,
  bartlett: null,
  weakest: [],
  reason,
});

/** KMO and Bartlett's test. Neither depends on the scaling or on k. */
export async function adequacyOf(analysis: Analysis, work: Work): Promise<Adequacy> {
  const { rows, mean } = analysis.fit.pipeline;
  if (mean.length < 2) return undefinedFor('oneFeature');
  if (rows <= mean.length) return undefinedFor('fewRows');
  if (mean.length > MOST_FEATURES_TESTED) return undefinedFor('tooLarge');
  const correlations = await featureMatrix(analysis, 'correlation', work);
  const options = taskOptions(analysis.table, work);
  const { sums } = await work.pool.run('adequacy', { correlations }, options);
  if (!sums) return undefinedFor('singular');

  const { bartlettTest } = await import('#shared/diagnose/adequacy/bartlett');
  const { kmo, kmoByFeature, lnDeterminant } = sums;
  // With two features every KMO is one half, give or take rounding.
  const weak = [...kmoByFeature.keys()]
    .filter((feature) => mean.length > 2 && kmoByFeature[feature] < LEAST_ACCEPTABLE)
    .sort((a, b) => kmoByFeature[a] - kmoByFeature[b]);
  return {
    kmo: Number.isNaN(kmo) ? null : kmo,
    bartlett: bartlettTest(lnDeterminant, rows, mean.length),
    weakest: featureNames(analysis, weak),
    reason: Number.isNaN(kmo) ? 'uncorrelated' : null,
  };
}
