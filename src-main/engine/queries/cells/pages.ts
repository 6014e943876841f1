// A page is a few rows, so it is made on this thread and never waits behind a long job.
import { scoreProjection } from '#shared/decompose/basis';
import type { Reduction } from '#shared/decompose/settings';
import { extraNames } from '#shared/diagnose/output/extra-names';
import { reducedRows } from '#shared/diagnose/output/reduced-rows';
import { selectAt } from '#shared/prepare/feed';
import type { CellPage, ReducedPage } from '#shared/protocol/parts/replies';
import { isBlank } from '#shared/table/parse/records';
import { guardFormula } from '#shared/table/write/write-csv';
import type { Analysis } from '#engine/fit/analyse';
import { extraColumnsOf } from '#engine/queries/rows/extra-columns';
import { blockTexts, blockValues, type Block } from '#engine/runtime/blocks/block';
import type { Table } from '#engine/runtime/table';
import { usesIn } from '#engine/runtime/tasks/fed';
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

/** A row's cells as an export has them. */
export const asExported = (labels: string[], numbers: ArrayLike<number>) => [
  ...labels.map(guardFormula),
  ...Array.from(numbers, (value) => (Number.isNaN(value) ? null : value)),
];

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

export async function reducedPage(
  analysis: Analysis,
  page: Reduction & { rows: Range; columns: Range },
  work: Work,
): Promise<ReducedPage> {
  const { table, selection, labels, model } = analysis;
  const { start, count } = page.columns;
  const shownLabels = labels.slice(start, start + count);
  const components = indexesIn({ start: start - labels.length, count }, page.k);
  const projection = scoreProjection(model, page, components);
  const extras = await extraColumnsOf(analysis, page, work);
  const shownExtras = indexesIn(
    { start: start - labels.length - page.k, count },
    extraNames(extras.marks, extras.diagnostics !== null).length,
  );
  const shownNumbers = [...components.keys(), ...shownExtras.map((at) => components.length + at)];
  const cells = blocksOver(table, page.rows).flatMap(({ block, rows }) => {
    const texts = textRows(block, rows, shownLabels);
    const uses = usesIn({ block, selection })?.subarray(rows[0]) ?? null;
    const numbers = reducedRows(
      selectAt(blockValues(block), selection, rows),
      uses,
      projection,
      extras,
    );
    return texts.map((row, index) =>
      asExported(
        row,
        shownNumbers.map((at) => numbers.values[index * numbers.columns + at]),
      ),
    );
  });
  return { cells };
}
