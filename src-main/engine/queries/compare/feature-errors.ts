import { lostShares, rmseOf } from '#shared/decompose/fit';
import { rebuildingOf } from '#shared/decompose/rebuild';
import { losesNothing } from '#shared/decompose/spectrum';
import { pickStats } from '#shared/numeric/column-stats';
import { addInto } from '#shared/numeric/matrix';
import { undoFeature } from '#shared/prepare/pipeline';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { positionsIn } from '#engine/fit/measures';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** A smaller share of a feature's variance has lost most of its digits in the cross-products. */
const LEAST_RESOLVED_SHARE = 1e-6;
/** A smaller share of a column's largest value is the rounding of the rebuilt rows themselves. */
const ROUNDING = 16 * Number.EPSILON;

/** Each feature's RMSE in the units of rebuilt rows. Where the fit cannot tell it, the rows are rebuilt. */
export async function featureErrors(
  analysis: Analysis,
  k: number,
  work: Work,
): Promise<Float64Array> {
  const { table, feed, fit, measures } = analysis;
  const [shares] = lostShares(fit, [k]);
  const rebuilding = rebuildingOf(fit, k);
  const isResolved =
    rebuilding.undoing.stages.length === 0 && shares.every((share) => share > LEAST_RESOLVED_SHARE);
  if (isResolved || losesNothing(fit.decomposition, k)) return rmseOf(fit.pipeline, shares);
  const sums = new Float64Array(shares.length);
  for await (const part of overBlocks(table, work, 'measuring', 'errors', {
    feed,
    rebuilding,
  })) {
    addInto(sums, part);
  }
  const { min, max } = pickStats(measures.stats, positionsIn(measures, featureNames(analysis)));
  return sums.map((sum, i) => {
    const [error, undo] = [Math.sqrt(sum / fit.pipeline.rows), undoFeature(rebuilding.undoing, i)];
    return error > ROUNDING * Math.max(Math.abs(undo(min[i])), Math.abs(undo(max[i]))) ? error : 0;
  });
}
