/** Dense and row-major: the entry in row i and column j is `values[i * columns + j]`. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

/** Zeros in memory that other threads can read without a copy. */
export function sharedZeros(rows: number, columns: number): Matrix {
  const bytes = rows * columns * Float64Array.BYTES_PER_ELEMENT;
  return { rows, columns, values: new Float64Array(new SharedArrayBuffer(bytes)) };
}

export function sharedCopy({ rows, columns, values }: Matrix): Matrix {
  const copy = sharedZeros(rows, columns);
  copy.values.set(values);
  return copy;
}

/** A view, not a copy. */
export function rowOf({ columns, values }: Matrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** A view, not a copy. */
export function rowRange({ columns, values }: Matrix, start: number, count: number): Matrix {
  return {
    rows: count,
    columns,
    values: values.subarray(start * columns, (start + count) * columns),
  };
}

export function addInto(total: Float64Array, part: Float64Array): void {
  for (let at = 0; at < total.length; at++) total[at] += part[at];
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

export function sumOfSquares(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * values[at];
  return sum;
}

export function pickValues(values: Float64Array, positions: readonly number[]): Float64Array {
  const picked = new Float64Array(positions.length);
  for (let at = 0; at < picked.length; at++) picked[at] = values[positions[at]];
  return picked;
}

export function matrixOf(rows: readonly (readonly number[])[]): Matrix {
  const matrix = zeros(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, at) => matrix.values.set(row, at * matrix.columns));
  return matrix;
}

export function arraysOf(matrix: Matrix): number[][] {
  return Array.from({ length: matrix.rows }, (_, row) => [...rowOf(matrix, row)]);
}

/** Σx² down each column. */
export function columnSquares({ columns, values }: Matrix): Float64Array {
  const sums = new Float64Array(columns);
  for (let start = 0; start < values.length; start += columns)
    for (let i = 0; i < columns; i++) sums[i] += values[start + i] * values[start + i];
  return sums;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export const transposed = ({ rows, columns, values }: Matrix): Matrix => ({
  rows: columns,
  columns: rows,
  values: values.map((_, at) => values[(at % rows) * columns + Math.floor(at / rows)]),
});
