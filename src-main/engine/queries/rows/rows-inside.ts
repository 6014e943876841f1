import { zeros } from '#shared/numeric/matrix';
import type { Outline } from '#shared/numeric/outline';
import { multiply } from '#shared/numeric/products';
import type { Payload } from '#shared/protocol/contract';
import { addRow, emptyRowSet, type RowSet } from '#shared/table/row-set';
import type { Analysis } from '#engine/fit/analyse';
import { overBlocks } from '#engine/runtime/table';
import type { Placing } from '#engine/runtime/tasks/rows-tasks';
import type { Work } from '#engine/runtime/work';
import { sharedDiagnosis } from './find-outliers';
import { projectionFor } from './scoring';

async function rowsInside(
  { table, selection }: Analysis,
  search: Placing & { outline: Outline; byRow: boolean },
  work: Work,
): Promise<RowSet> {
  const set = emptyRowSet(table.rows);
  const found = overBlocks(table, work, 'measuring', 'rowsInside', { selection, ...search });
  for await (const rows of found) for (const row of rows) addRow(set, row);
  return set;
}

export function rowsInScores(
  analysis: Analysis,
  { plane, outline, byRow, ...scoring }: Omit<Payload<'rowsInScores'>, 'analysis'>,
  work: Work,
): Promise<RowSet> {
  const components = plane.map(({ component }) => component);
  const { mean, weights, shift } = projectionFor(analysis.model, scoring, components);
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
  analysis: Analysis,
  { k, outline, byRow }: Omit<Payload<'rowsInDistances'>, 'analysis'>,
  work: Work,
): Promise<RowSet> {
  const diagnosis = sharedDiagnosis(analysis.model, k);
  return rowsInside(analysis, { diagnosis, outline, byRow }, work);
}
