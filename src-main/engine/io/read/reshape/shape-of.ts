import { ProblemError } from '#shared/messages/problem';
import { rowRange } from '#shared/numeric/matrix';
import type { Column } from '#shared/table/column';
import { findColumns } from '#shared/table/columns/find-columns';
import type { TableShape } from '#shared/table/detect/shape/shape-detector';
import type { Scanned } from '#engine/io/read/scan-rows';
import { blockTexts, blockValues } from '#engine/runtime/blocks/block';

const MOST_ROWS = 1000;

/** What the guesses about a table's shape look at. */
export function tableShape({ layout, scan, numbering }: Scanned, columns: Column[]): TableShape {
  const [block] = scan.blocks;
  const first = rowRange(blockValues(block), 0, Math.min(block.rows, MOST_ROWS));
  const values = block.cached ? first : { ...first, values: first.values.slice() };
  function textsOf(wanted: number[], most: number) {
    const length = Math.min(most, block.rows);
    const rows = length < block.rows ? new Set(Array(length).keys()) : undefined;
    const texts = blockTexts(block, wanted, { rows });
    return texts.map((cells) => Array.from({ length }, (_, row) => cells[row] ?? ''));
  }
  return { layout, columns, profile: scan.profile, numbering, values, textsOf };
}

/** The columns that an option names. */
export function columnsNamed(wanted: string[], { names }: { names: string[] }): number[] {
  return findColumns(wanted, names).map((column, at) => {
    if (column !== undefined) return column;
    throw new ProblemError('unknownColumn', { column: wanted[at], columns: names });
  });
}
