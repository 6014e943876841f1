import type { Payload } from '../../../src-shared/contract';
import type { Outline } from '../../../src-shared/figures/rows/outline';
import { zeros } from '../../../src-shared/linalg/matrix';
import { multiply } from '../../../src-shared/linalg/products';
import { addRow, emptyRowSet, type RowSet } from '../../../src-shared/row-set';
import type { Analysis } from '../fit/analyse';
import { overBlocks } from '../table';
import type { Work } from '../work';
import type { Placing } from '../workers/rows-tasks';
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
