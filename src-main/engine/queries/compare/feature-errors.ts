import { lostShares, rmseOf } from '#shared/decompose/model';
import { rebuildingOf } from '#shared/decompose/project';
import { pickStats } from '#shared/numeric/column-stats';
import { addInto } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analyse';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** A smaller share of a feature's variance has lost most of its digits in the cross-products. */
const LEAST_RESOLVED_SHARE = 1e-6;
/** A smaller share of a column's largest value is the rounding of the rebuilt rows themselves. */
const ROUNDING = 16 * Number.EPSILON;

/** Each feature's RMSE in its own units. Where the fit cannot tell it, the rows are rebuilt. */
export async function featureErrors(
  { table, selection, model }: Analysis,
  k: number,
  work: Work,
): Promise<Float64Array> {
  const [shares] = lostShares(model, [k]);
  const isExact = k === model.spectrum.eigenvalues.length;
  if (isExact || (!model.log && shares.every((share) => share > LEAST_RESOLVED_SHARE)))
    return rmseOf(model, shares);
  const rebuilding = rebuildingOf(model, k);
  const sums = new Float64Array(selection.columns.length);
  for await (const part of overBlocks(table, work, 'measuring', 'errors', {
    selection,
    rebuilding,
  })) {
    addInto(sums, part);
  }
  const { min, max } = pickStats(table.profile.numbers, selection.columns);
  return sums.map((sum, i) => {
    const error = Math.sqrt(sum / model.rows);
    return error > ROUNDING * Math.max(-min[i], max[i]) ? error : 0;
  });
}
