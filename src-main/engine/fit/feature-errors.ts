import { pickFigures } from '../../../src-shared/linalg/column-figures';
import { addInto } from '../../../src-shared/linalg/matrix';
import { lostShares, rmseOf } from '../../../src-shared/pca/model';
import { rebuildingOf } from '../../../src-shared/pca/project';
import { overBlocks } from '../table';
import type { Work } from '../work';
import type { Analysis } from './analyse';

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
  const { min, max } = pickFigures(table.profile.numbers, selection.columns);
  return sums.map((sum, i) => {
    const error = Math.sqrt(sum / model.rows);
    return error > ROUNDING * Math.max(-min[i], max[i]) ? error : 0;
  });
}
