import { scoreProjection } from '#shared/decompose/model';
import { zeros } from '#shared/numeric/matrix';
import type { Outline } from '#shared/numeric/outline';
import { multiply } from '#shared/numeric/products';
import { addRow, emptyRowSet, type RowSet } from '#shared/table/row-set';
import type { Projected } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { overBlocks } from '#engine/runtime/table';
import type { Placing } from '#engine/runtime/tasks/rows-tasks';
import type { Work } from '#engine/runtime/work';
import { sharedDiagnosis } from './find-outliers';

async function rowsInside(
  { table, feed }: Projected,
  search: Placing & { outline: Outline; byRow: boolean },
  work: Work,
): Promise<RowSet> {
  const set = emptyRowSet(table.rows);
  const found = overBlocks(table, work, 'measuring', 'rowsInside', { feed, ...search });
  for await (const rows of found) for (const row of rows) addRow(set, row);
  return set;
}

export function rowsInScores(
  analysis: Projected,
  { model, plane, outline, byRow }: Asked<'rowsInScores'>,
  work: Work,
): Promise<RowSet> {
  const components = plane.map(({ component }) => component);
  const { mean, weights, shift } = scoreProjection(model, components);
  const mix = zeros(2, plane.length);
  mix.values.set([...plane.map(({ across }) => across), ...plane.map(({ up }) => up)]);
  const offsets = shift.map((value, j) => value - plane[j].origin);
  const projection = {
    mean,
    weights: multiply(mix, weights),
    shift: multiply(mix, { rows: plane.length, columns: 1, values: offsets }).values,
  };
  return rowsInside(analysis, { projection, outline, byRow }, work);
}

export function rowsInDistances(
  analysis: Projected,
  { model, outline, byRow }: Asked<'rowsInDistances'>,
  work: Work,
): Promise<RowSet> {
  const diagnosis = sharedDiagnosis(model, model.basis.k);
  return rowsInside(analysis, { diagnosis, outline, byRow }, work);
}
