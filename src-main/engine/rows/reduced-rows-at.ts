import type { Payload } from '../../../src-shared/contract';
import { rowOf } from '../../../src-shared/linalg/matrix';
import { reducedRows } from '../../../src-shared/pca/reduced-rows';
import { scoreProjection } from '../../../src-shared/pca/reduction';
import type { ReducedPage } from '../../../src-shared/replies';
import { guardFormula } from '../../../src-shared/table/write-csv';
import { extraColumnsOf } from '../extra-columns';
import type { Analysis } from '../fit/analyse';
import { gatherCells, gatherRows } from '../views/gather-rows';
import type { Work } from '../work';

/** Unlike a page of neighbours, these rows may lie in every block, so threads fetch them. */
export async function reducedRowsAt(
  analysis: Analysis,
  { rows, columns, ...reduction }: Omit<Payload<'reducedRowsAt'>, 'analysis'>,
  work: Work,
): Promise<ReducedPage> {
  const { table, labels, model, selection } = analysis;
  const { uses } = selection;
  const ends = [columns.start, columns.start + columns.count];
  const texts = await gatherCells(table, rows, labels.slice(...ends), work);
  const numbers = reducedRows(
    await gatherRows(analysis, rows, work),
    uses && Uint8Array.from(rows, (row) => uses[row]),
    scoreProjection(model, reduction),
    await extraColumnsOf(analysis, reduction, work),
  );
  const [first, end] = ends.map((column) => Math.max(column - labels.length, 0));
  return {
    cells: texts.map((row, at) => [
      ...row.map(guardFormula),
      ...Array.from(rowOf(numbers, at).subarray(first, end), (n) => (Number.isNaN(n) ? null : n)),
    ]),
  };
}
