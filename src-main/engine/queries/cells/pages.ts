// A page is a few rows, so it is made on this thread and never waits behind a long job.
import { arraysOf } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { feedAsRead } from '#shared/prepare/feed';
import type { CellPage } from '#shared/protocol/parts/replies';
import { isBlank } from '#shared/table/parse/records';
import { gatherCells, gatherRows } from '#engine/queries/gather/gather-rows';
import { blockTexts, blockValues, type Block } from '#engine/runtime/blocks/block';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

export interface Range {
  start: number;
  count: number;
}

export function indexesIn({ start, count }: Range, length: number): number[] {
  const first = Math.max(start, 0);
  return Array.from(
    { length: Math.max(0, Math.min(start + count, length) - first) },
    (_, i) => first + i,
  );
}

/** The blocks that hold these rows, each with its own positions for them. */
export function blocksOver(
  { blocks }: Table,
  { start, count }: Range,
): { block: Block; rows: number[] }[] {
  return blocks
    .filter(
      ({ firstRow, rows }) => count > 0 && firstRow < start + count && firstRow + rows > start,
    )
    .map((block) => ({
      block,
      rows: indexesIn({ start: start - block.firstRow, count }, block.rows),
    }));
}

export function textRows(block: Block, rows: number[], columns: number[]): string[][] {
  const texts = blockTexts(block, columns, { rows: new Set(rows) });
  return rows.map((row) => texts.map((column) => column[row] ?? ''));
}

function pageOf(
  table: Table,
  columns: number[],
  cells: string[][],
  numbers: ArrayLike<number>[],
): CellPage {
  const isMissing = (row: number, column: number, at: number) =>
    table.columns[column].content === 'text'
      ? isBlank(cells[row][at])
      : Number.isNaN(numbers[row][at]);
  return {
    cells,
    missing: cells.map((_, row) => columns.map((column, at) => isMissing(row, column, at))),
  };
}

export function cellPage(table: Table, page: { rows: Range; columns: Range }): CellPage {
  const columns = indexesIn(page.columns, table.columns.length);
  const parts = blocksOver(table, page.rows);
  return pageOf(
    table,
    columns,
    parts.flatMap(({ block, rows }) => textRows(block, rows, columns)),
    parts.flatMap(({ block, rows }) => arraysOf(picker()(blockValues(block), columns, rows))),
  );
}

/** These ascending rows may lie in every block, so threads fetch them. */
export async function cellsAt(
  table: Table,
  rows: number[],
  range: Range,
  work: Work,
): Promise<CellPage> {
  const columns = indexesIn(range, table.columns.length);
  const feed = feedAsRead(columns);
  const numbers = arraysOf(await gatherRows({ table, feed }, rows, work));
  return pageOf(table, columns, await gatherCells(table, rows, columns, work), numbers);
}
