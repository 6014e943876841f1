import { Matrix as Reference } from 'ml-matrix';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Matrix } from '#shared/numeric/matrix';

/** Entries uniform between −1 and 1. */
export function randomMatrix(rows: number, columns: number, seed = 1): Matrix {
  const generator = mersenne(seed);
  const values = new Float64Array(rows * columns).map(() => 2 * uniformFloat64(generator) - 1);
  return { rows, columns, values };
}

export function toReference({ rows, columns, values }: Matrix): Reference {
  return Reference.from1DArray(rows, columns, values);
}

export function fromReference(matrix: Reference): Matrix {
  return {
    rows: matrix.rows,
    columns: matrix.columns,
    values: Float64Array.from(matrix.to1DArray()),
  };
}

/** NaN if any entry is. */
export function largestDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let largest = a.length === b.length ? 0 : Infinity;
  for (let i = 0; i < a.length; i++) largest = Math.max(largest, Math.abs(a[i] - b[i]));
  return largest;
}
