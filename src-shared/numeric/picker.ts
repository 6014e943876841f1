import type { Matrix } from './matrix';

/**
 * Makes a function that copies some columns of some rows, or of all. Column −1 is NaN. It reuses
 * its memory, so each result is valid until the next.
 */
export function picker() {
  let scratch = new Float64Array(0);
  return (source: Matrix, wanted: readonly number[], positions?: ArrayLike<number>): Matrix => {
    const [rows, width] = [positions?.length ?? source.rows, wanted.length];
    if (scratch.length < rows * width) scratch = new Float64Array((rows * width * 1.25) | 0);
    const [{ values }, target, columns] = [source, scratch, Int32Array.from(wanted)];
    const isWhole =
      !positions && width === source.columns && wanted.every((column, at) => column === at);
    if (isWhole) target.set(values);
    for (let row = 0, end = 0; row < rows && !isWhole; row++) {
      const start = (positions ? positions[row] : row) * source.columns;
      for (let i = 0; i < width; i++) target[end++] = values[start + columns[i]];
    }
    columns.forEach((column, i) => {
      for (let row = 0; column < 0 && row < rows; row++) target[row * width + i] = NaN;
    });
    return { rows, columns: width, values: target.subarray(0, rows * width) };
  };
}
