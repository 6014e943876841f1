import type { Matrix } from '../linalg/matrix';

/** How a block's cells become the values that enter the PCA, before centring and scaling. */
export interface Selection {
  columns: readonly number[];
  log: boolean;
  /** What a gap in each column is filled with, after the logarithm. */
  fill: Float64Array | null;
  /** The table's columns in which a gap leaves the row out. */
  required: readonly number[];
}

let scratch = new Float64Array(0);

/**
 * The selected columns of every row, or of the complete rows alone. An incomplete row that stays is
 * all NaN. The result is the block itself or a view that is valid until the next call.
 */
export function select(block: Matrix, selection: Selection, keep: 'all' | 'complete'): Matrix {
  const { log, fill, required } = selection;
  const width = selection.columns.length;
  if (width === block.columns && !log && !fill && required.length === 0) return block;

  if (scratch.length < block.rows * width)
    scratch = new Float64Array((block.rows * width * 1.25) | 0);
  const [source, target] = [block.values, scratch];
  const columns = Int32Array.from(selection.columns);
  let end = 0;
  for (let start = 0; start < source.length; start += block.columns) {
    if (!hasGap(source, start, required)) {
      for (let index = 0; index < width; index++) target[end++] = source[start + columns[index]];
    } else if (keep === 'all') target.fill(NaN, end, (end += width));
  }
  if (log) for (let at = 0; at < end; at++) target[at] = Math.log1p(target[at]);
  if (fill) {
    for (let at = 0; at < end; at++) if (Number.isNaN(target[at])) target[at] = fill[at % width];
  }
  return { rows: end / width, columns: width, values: target.subarray(0, end) };
}

function hasGap(values: Float64Array, rowStart: number, required: readonly number[]): boolean {
  for (let index = 0; index < required.length; index++) {
    if (Number.isNaN(values[rowStart + required[index]])) return true;
  }
  return false;
}
