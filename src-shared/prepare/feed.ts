import { rowOf, sumOfSquares, zeros, type Matrix } from '#shared/numeric/matrix';
import { ROW_USE, type RowUse } from './row-use';

/** How a block's cells become the values that enter the PCA, before centring and scaling. */
export interface Selection {
  columns: readonly number[];
  log: boolean;
  /** What a gap in each column is filled with, after the logarithm. */
  fill: Float64Array | null;
  /** The table's columns in which a gap leaves the row out. */
  required: readonly number[];
  /** The table's columns of which a row needs at least one, so that an empty row is never filled. */
  anyOf?: readonly number[];
  /** Columns that are constant in the fitted rows, with that value after the logarithm. */
  constants?: { columns: readonly number[]; values: Float64Array };
  /** The use of each row of the table; null where every row is fitted. */
  uses: Uint8Array | null;
}

/** Rows as they enter the PCA, before centring and scaling. */
export interface PreparedRows extends Matrix {
  /** How far each lies from the constants that count in its error. No component carries any of it. */
  departures?: Matrix;
}

export const squaredDeparture = ({ departures }: PreparedRows, row: number): number =>
  departures ? sumOfSquares(rowOf(departures, row)) : 0;

let scratch = new Float64Array(0);

/**
 * The selected columns of every row. An incomplete row is all NaN. The result is the block itself
 * or a view that is valid until the next call.
 */
export function select(block: Matrix, selection: Selection): PreparedRows {
  return isWhole(block, selection) ? block : copyRows(block, selection, null);
}

/** The same, of only the complete rows that have this use. */
export function selectUsed(
  block: Matrix,
  selection: Selection,
  firstRow: number,
  use: RowUse,
): PreparedRows {
  if (isWhole(block, selection) && !selection.uses && use === ROW_USE.fitted) return block;
  return copyRows(block, selection, usedPositions(block, selection, firstRow, use));
}

/** Where in the block the complete rows with this use are. */
export function usedPositions(
  block: Matrix,
  { uses, ...needs }: Selection,
  firstRow: number,
  use: RowUse,
): Int32Array {
  const positions = new Int32Array(block.rows);
  let count = 0;
  for (let row = 0; row < block.rows; row++) {
    if ((uses ? uses[firstRow + row] : ROW_USE.fitted) !== use) continue;
    if (isComplete(block.values, row * block.columns, needs)) positions[count++] = row;
  }
  return positions.subarray(0, count);
}

/** The same as `select`, of only the rows at these positions. */
export function selectAt(
  block: Matrix,
  selection: Selection,
  positions: ArrayLike<number>,
): PreparedRows {
  return copyRows(block, selection, positions);
}

function isWhole(block: Matrix, { columns, log, fill, required, anyOf }: Selection): boolean {
  if (columns.length !== block.columns || log || fill || required.length > 0 || anyOf) return false;
  // A model's features may stand in any order in another file.
  return columns.every((column, at) => column === at);
}

function copyRows(
  block: Matrix,
  selection: Selection,
  positions: ArrayLike<number> | null,
): PreparedRows {
  const { log, fill, constants } = selection;
  const [rows, width] = [positions?.length ?? block.rows, selection.columns.length];
  if (scratch.length < rows * width) scratch = new Float64Array((rows * width * 1.25) | 0);
  const [source, target] = [block.values, scratch];
  const columns = Int32Array.from(selection.columns);
  let end = 0;
  for (let row = 0; row < rows; row++) {
    const start = (positions ? positions[row] : row) * block.columns;
    if (!isComplete(source, start, selection)) target.fill(NaN, end, (end += width));
    else for (let index = 0; index < width; index++) target[end++] = source[start + columns[index]];
  }
  if (log) for (let at = 0; at < end; at++) target[at] = Math.log1p(target[at]);
  for (let row = 0; fill && row < rows; row++) {
    if (!isComplete(source, (positions ? positions[row] : row) * block.columns, selection))
      continue;
    for (let i = 0, at = row * width; i < width; i++, at++)
      if (Number.isNaN(target[at])) target[at] = fill[i];
  }
  const selected = { rows, columns: width, values: target.subarray(0, end) };
  if (!constants) return selected;
  const departures = zeros(rows, constants.columns.length);
  for (let row = 0, at = 0; row < rows; row++) {
    const cells = rowOf(block, positions ? positions[row] : row);
    constants.columns.forEach((column, i) => {
      const value = log ? Math.log1p(cells[column]) : cells[column];
      // A gap is taken to hold the constant.
      departures.values[at++] = value - constants.values[i] || 0;
    });
  }
  return { ...selected, departures };
}

function isComplete(
  values: Float64Array,
  rowStart: number,
  { required, anyOf }: Pick<Selection, 'required' | 'anyOf'>,
): boolean {
  for (let index = 0; index < required.length; index++) {
    if (Number.isNaN(values[rowStart + required[index]])) return false;
  }
  return anyOf?.some((column) => !Number.isNaN(values[rowStart + column])) ?? true;
}
