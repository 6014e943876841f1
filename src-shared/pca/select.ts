import type { Matrix } from '../linalg/matrix';
import { ROW_USE, type RowUse } from './row-use';

/** How a block's cells become the values that enter the PCA, before centring and scaling. */
export interface Selection {
  columns: readonly number[];
  log: boolean;
  /** What a gap in each column is filled with, after the logarithm. */
  fill: Float64Array | null;
  /** The table's columns in which a gap leaves the row out. */
  required: readonly number[];
  /** The use of each row of the table; null where every row is fitted. */
  uses: Uint8Array | null;
}

let scratch = new Float64Array(0);

/**
 * The selected columns of every row. An incomplete row is all NaN. The result is the block itself
 * or a view that is valid until the next call.
 */
export function select(block: Matrix, selection: Selection): Matrix {
  return isWhole(block, selection) ? block : copyRows(block, selection, null);
}

/** The same, of only the complete rows that have this use. */
export function selectUsed(
  block: Matrix,
  selection: Selection,
  firstRow: number,
  use: RowUse,
): Matrix {
  if (isWhole(block, selection) && !selection.uses && use === ROW_USE.fitted) return block;
  return copyRows(block, selection, usedPositions(block, selection, firstRow, use));
}

/** Where in the block the complete rows with this use are. */
export function usedPositions(
  block: Matrix,
  { required, uses }: Selection,
  firstRow: number,
  use: RowUse,
): Int32Array {
  const positions = new Int32Array(block.rows);
  let count = 0;
  for (let row = 0; row < block.rows; row++) {
    if ((uses ? uses[firstRow + row] : ROW_USE.fitted) !== use) continue;
    if (!hasGap(block.values, row * block.columns, required)) positions[count++] = row;
  }
  return positions.subarray(0, count);
}

/** The same as `select`, of only the rows at these positions. */
export function selectAt(
  block: Matrix,
  selection: Selection,
  positions: ArrayLike<number>,
): Matrix {
  return copyRows(block, selection, positions);
}

function isWhole(block: Matrix, { columns, log, fill, required }: Selection): boolean {
  if (columns.length !== block.columns || log || fill || required.length > 0) return false;
  // A model's features may stand in any order in another file.
  return columns.every((column, at) => column === at);
}

function copyRows(
  block: Matrix,
  selection: Selection,
  positions: ArrayLike<number> | null,
): Matrix {
  const { log, fill, required } = selection;
  const [rows, width] = [positions?.length ?? block.rows, selection.columns.length];
  if (scratch.length < rows * width) scratch = new Float64Array((rows * width * 1.25) | 0);
  const [source, target] = [block.values, scratch];
  const columns = Int32Array.from(selection.columns);
  let end = 0;
  for (let row = 0; row < rows; row++) {
    const start = (positions ? positions[row] : row) * block.columns;
    if (hasGap(source, start, required)) target.fill(NaN, end, (end += width));
    else for (let index = 0; index < width; index++) target[end++] = source[start + columns[index]];
  }
  if (log) for (let at = 0; at < end; at++) target[at] = Math.log1p(target[at]);
  if (fill) {
    for (let at = 0; at < end; at++) if (Number.isNaN(target[at])) target[at] = fill[at % width];
  }
  return { rows, columns: width, values: target.subarray(0, end) };
}

function hasGap(values: Float64Array, rowStart: number, required: readonly number[]): boolean {
  for (let index = 0; index < required.length; index++) {
    if (Number.isNaN(values[rowStart + required[index]])) return true;
  }
  return false;
}
