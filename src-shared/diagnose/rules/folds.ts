import { isConstant, type ColumnStats } from '#shared/numeric/column-stats';
import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { seededRandom } from '#shared/numeric/random';
import {
  isSpreadWorkable,
  standardisationOf,
  type ScalingRule,
  type Standardisation,
} from '#shared/prepare/scaling';

export const FOLDS = 7;

/** The fold of each fitted row, in shared memory. The sizes of folds differ by one at the most. */
export function dealFolds(rows: number, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const folds = new Uint8Array(new SharedArrayBuffer(rows));
  for (let row = 0; row < rows; row++) {
    const other = Math.floor(random() * (row + 1));
    folds[row] = folds[other];
    folds[other] = row % FOLDS;
  }
  return folds;
}

/** A copy of the rows that pass the test. */
export function rowsWhere(matrix: Matrix, isWanted: (row: number) => boolean): Matrix {
  const wanted: number[] = [];
  for (let row = 0; row < matrix.rows; row++) if (isWanted(row)) wanted.push(row);
  const picked = zeros(wanted.length, matrix.columns);
  wanted.forEach((row, at) => picked.values.set(rowOf(matrix, row), at * matrix.columns));
  return picked;
}

/**
 * A fit would set aside a feature that is constant in its rows. An infinite scale does the same,
 * and without scaling what other rows lose there counts as it is.
 */
export function foldStandardisation(
  stats: ColumnStats,
  squares: Float64Array,
  preparation: ScalingRule,
): Standardisation {
  const found = standardisationOf(stats, squares, preparation);
  for (let i = 0; i < squares.length; i++) {
    if (!isConstant(stats, i) && isSpreadWorkable(stats, i)) continue;
    if (preparation.scale !== 'none') found.scale[i] = Infinity;
    found.variance[i] = 0;
  }
  return found;
}

export function diagonalOf({ rows, values }: Matrix): Float64Array {
  return new Float64Array(rows).map((_, i) => values[i * rows + i]);
}
