// A page is a few rows, so it is made on this thread and never waits behind a long job.
import type { CellPage } from '#shared/protocol/parts/replies';
import { isBlank } from '#shared/table/parse/records';
import { blockTexts, blockValues, type Block } from '#engine/runtime/blocks/block';
import type { Table } from '#engine/runtime/table';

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

export function cellPage(table: Table, page: { rows: Range; columns: Range }): CellPage {
  const columns = indexesIn(page.columns, table.columns.length);
  const reply: CellPage = { cells: [], missing: [] };
  for (const { block, rows } of blocksOver(table, page.rows)) {
    const cells = textRows(block, rows, columns);
    const { values, columns: width } = blockValues(block);
    rows.forEach((row, index) => {
      reply.cells.push(cells[index]);
      reply.missing.push(
        columns.map((column, at) =>
          table.columns[column].content === 'text'
            ? isBlank(cells[index][at])
            : Number.isNaN(values[row * width + column]),
        ),
      );
    });
  }
  return reply;
}
