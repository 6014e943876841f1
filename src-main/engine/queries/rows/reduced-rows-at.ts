import { scoreProjection } from '#shared/decompose/basis';
import { reducedRows } from '#shared/diagnose/output/reduced-rows';
import { rowOf } from '#shared/numeric/matrix';
import type { Payload } from '#shared/protocol/contract';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import { guardFormula } from '#shared/table/write/write-csv';
import type { Analysis } from '#engine/fit/analyse';
import { gatherCells, gatherRows } from '#engine/queries/gather/gather-rows';
import type { Work } from '#engine/runtime/work';
import { extraColumnsOf } from './extra-columns';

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
