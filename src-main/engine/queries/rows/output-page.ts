// Some cells of a table as it will be exported: its labels, then its numbers.
import { rowOf, zeros } from '#shared/numeric/matrix';
import { outputRows, type GivenRows } from '#shared/output/output-rows';
import { rankingAt } from '#shared/output/ranking';
import { feedAsRead } from '#shared/prepare/feed';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import { guardFormula } from '#shared/table/write/write-csv';
import type { Projected } from '#engine/fit/analysis';
import { blocksOver, indexesIn, textRows, type Range } from '#engine/queries/cells/pages';
import type { Asked } from '#engine/queries/gather/answerer';
import { gatherCells, gatherRows } from '#engine/queries/gather/gather-rows';
import { readAndPrepared } from '#engine/runtime/tasks/export-tasks';
import type { Work } from '#engine/runtime/work';
import { originalsOf, rowRecipe, type RowsWanted } from './row-recipe';

/** The labels among these columns, and what makes the cells of some rows from their texts and values. */
async function columnsOf(subject: Projected, wanted: RowsWanted & { columns: Range }, work: Work) {
  const { start, count } = wanted.columns;
  const inViewAfter = (before: number) =>
    [start, start + count].map((column) => Math.max(column - before, 0));
  // Of many features and components, only those in view are worth making.
  const allOriginals = originalsOf(subject, wanted);
  const originals = allOriginals.slice(...inViewAfter(subject.labels.length));
  const [first, end] = inViewAfter(subject.labels.length + allOriginals.length);
  const skipped = wanted.kind === 'rebuilt' ? 0 : Math.min(first, wanted.model.basis.k);
  const components = indexesIn({ start: first, count: end - first }, wanted.model.basis.k);
  const { recipe: whole, ranking } = await rowRecipe(subject, { ...wanted, components }, work);
  const recipe = { ...whole, originals };
  const { uses } = subject.feed;

  function cellsOf(
    texts: string[][],
    values: Pick<GivenRows, 'prepared' | 'originals'>,
    rows: number[],
  ): ReducedPage['cells'] {
    const given = {
      ...values,
      uses: uses && Uint8Array.from(rows, (row) => uses[row]),
      ranking: ranking && rankingAt(ranking, rows),
    };
    const numbers = outputRows(given, recipe);
    return texts.map((labels, at) => [
      ...labels.map(guardFormula),
      ...Array.from(
        rowOf(numbers, at).subarray(first - skipped, originals.length + end - skipped),
        (value) => (Number.isNaN(value) ? null : value),
      ),
    ]);
  }
  return { labels: subject.labels.slice(start, start + count), recipe, cellsOf };
}

/** A page is a few neighbours, so it is made on this thread and never waits behind a long job. */
export async function reducedPage(
  subject: Projected,
  page: Asked<'reducedPage'>,
  work: Work,
): Promise<ReducedPage> {
  const { labels, recipe, cellsOf } = await columnsOf(subject, page, work);
  const cells = blocksOver(subject.table, page.rows).flatMap(({ block, rows }) =>
    cellsOf(
      textRows(block, rows, labels),
      readAndPrepared({ block, feed: subject.feed }, recipe, rows),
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
  const { labels, recipe, cellsOf } = await columnsOf(subject, asked, work);
  const [{ table }, { rows }] = [subject, asked];
  const texts = await gatherCells(table, rows, labels, work);
  const feed = feedAsRead(recipe.originals);
  const originals =
    feed.columns.length > 0 ? await gatherRows({ table, feed }, rows, work) : zeros(rows.length, 0);
  const prepared = await gatherRows(subject, rows, work);
  return { cells: cellsOf(texts, { originals, prepared }, rows) };
}
