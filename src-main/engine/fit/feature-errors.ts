import { addInto } from '../../../src-shared/linalg/matrix';
import { featureRmse } from '../../../src-shared/pca/model';
import { rebuildingOf } from '../../../src-shared/pca/project';
import { overBlocks } from '../table';
import type { Work } from '../work';
import type { Analysis } from './analyse';

/** Each feature's RMSE in its own units. Under the logarithm it takes a pass over the rows. */
export async function featureErrors(
  { table, selection, model }: Analysis,
  k: number,
  work: Work,
): Promise<Float64Array> {
  if (!model.log) return featureRmse(model, k);
  const rebuilding = rebuildingOf(model, k);
  const sums = new Float64Array(selection.columns.length);
  for await (const part of overBlocks(table, work, 'measuring', 'errors', {
    selection,
    rebuilding,
  })) {
    addInto(sums, part);
  }
  return sums.map((sum) => Math.sqrt(sum / model.rows));
}
