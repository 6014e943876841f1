// Some cells of a table as it will be exported: its labels, then its numbers.
import { rowOf } from '#shared/numeric/matrix';
import { outputRows } from '#shared/output/output-rows';
import type { PreparedRows } from '#shared/prepare/feed';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import { guardFormula } from '#shared/table/write/write-csv';
import type { Projected } from '#engine/fit/analysis';
import { blocksOver, indexesIn, textRows, type Range } from '#engine/queries/cells/pages';
import type { Asked } from '#engine/queries/gather/answerer';
import { gatherCells, gatherRows } from '#engine/queries/gather/gather-rows';
import { allRows } from '#engine/runtime/tasks/fed';
import type { Work } from '#engine/runtime/work';
import { rowRecipe, type RowsWanted } from './row-recipe';

/** The labels among these columns, and what makes the cells of some rows from their texts and values. */
async function columnsOf(subject: Projected, wanted: RowsWanted & { columns: Range }, work: Work) {
  const { start, count } = wanted.columns;
  const [first, end] = [start, start + count].map((column) =>
    Math.max(column - subject.labels.length, 0),
  );
  // Of many components, only those in view are worth projecting.
  const skipped = wanted.kind === 'rebuilt' ? 0 : Math.min(first, wanted.model.basis.k);
  const components = indexesIn({ start: first, count: end - first }, wanted.model.basis.k);
  const { recipe } = await rowRecipe(subject, { ...wanted, components }, work);
  const { uses } = subject.feed;

  function cellsOf(texts: string[][], values: PreparedRows, rows: number[]): ReducedPage['cells'] {
    const numbers = outputRows(values, uses && Uint8Array.from(rows, (row) => uses[row]), recipe);
    return texts.map((labels, at) => [
      ...labels.map(guardFormula),
      ...Array.from(rowOf(numbers, at).subarray(first - skipped, end - skipped), (value) =>
        Number.isNaN(value) ? null : value,
      ),
    ]);
  }
  return { labels: subject.labels.slice(start, start + count), cellsOf };
}

/** A page is a few neighbours, so it is made on this thread and never waits behind a long job. */
export async function reducedPage(
  subject: Projected,
  page: Asked<'reducedPage'>,
  work: Work,
): Promise<ReducedPage> {
  const { labels, cellsOf } = await columnsOf(subject, page, work);
  const cells = blocksOver(subject.table, page.rows).flatMap(({ block, rows }) =>
    cellsOf(
      textRows(block, rows, labels),
      allRows({ block, feed: subject.feed }, rows),
      rows.map((row) => block.firstRow + row),
    ),
  );
  return { cells };
}

/** These rows may lie in every block, so threads fetch them. */
export async function reducedRowsAt(
  subject: Projected,
  asked: Asked<'reducedRowsAt'>,
  work: Work,
): Promise<ReducedPage> {
  const { labels, cellsOf } = await columnsOf(subject, asked, work);
  const texts = await gatherCells(subject.table, asked.rows, labels, work);
  return { cells: cellsOf(texts, await gatherRows(subject, asked.rows, work), asked.rows) };
}
