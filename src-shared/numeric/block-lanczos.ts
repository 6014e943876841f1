// The leading eigenpairs of a symmetric matrix S that is known only by its products. Each round
// multiplies a block of orthonormal vectors by S, and makes the next block from what is new in the
// result. The eigenproblem of S within all the blocks so far then gives ever better estimates.
import { fillNormal } from './draws';
import { dot, rowOf, rowRange, sumOfSquares, zeros, type Matrix } from './matrix';
import { multiply, multiplyTransposed } from './products';
import { seededRandom } from './random';
import { symmetricEigen } from './symmetric-eigen';

/** Bounds on ‖Sv − λv‖. The second holds small components to their own size, down to rounding. */
const TOLERANCE = { ofFirst: 1e-9, ofOwn: 1e-7, rounding: 1e-14 };
/** An eigenvalue under this share of the first is held only to the first one's rounding. */
export const LEAST_SURE = TOLERANCE.rounding / TOLERANCE.ofOwn;
/** The small eigenproblem is solved again once it has grown by this factor. */
const CHECK_GROWTH = 1.1;

export interface Estimates {
  /** Descending. None is above the eigenvalue that it estimates. */
  values: Float64Array;
  /** The leading vectors that were wanted, as rows. */
  vectors: Matrix;
  /** How far those have come, from 0 to 1, when they have settled. */
  progress: number;
}

/**
 * Yields after some of the rounds, and ends once the basis spans everything. `times` gives S·v for
 * each row v. An eigenvalue is found at most `blockSize` times, however often it is repeated.
 */
export async function* blockLanczos(
  size: number,
  blockSize: number,
  times: (vectors: Matrix) => Promise<Matrix>,
  countWanted: (values: Float64Array) => number,
): AsyncGenerator<Estimates> {
  const basis = new Basis(size);
  /** The lower triangle of S within the basis. */
  const projected: Float64Array[] = [];
  let block = basis.extend(zeros(Math.min(blockSize, size), size));
  for (let checked = 0; block.rows > 0;) {
    const novel = await times(block);
    const known = removeAlong(basis.vectors, novel);
    for (let row = 0; row < known.rows; row++) projected.push(rowOf(known, row));
    const room = Math.min(block.rows, size - projected.length);
    if (projected.length >= checked * CHECK_GROWTH || room === 0) {
      checked = projected.length;
      yield estimatesFrom(projected, basis.vectors, room > 0 ? novel : zeros(0, size), countWanted);
    }
    block = basis.extend(rowRange(novel, 0, room), Math.sqrt(sumOfSquares(known.values)));
  }
}

function estimatesFrom(
  projected: Float64Array[],
  basis: Matrix,
  novel: Matrix,
  countWanted: (values: Float64Array) => number,
): Estimates {
  const size = projected.length;
  const small = zeros(size, size);
  projected.forEach((row, i) => {
    for (let j = 0; j <= i; j++) small.values[i * size + j] = small.values[j * size + i] = row[j];
  });
  let wanted = 0;
  const { values, vectors } = symmetricEigen(small, (found) =>
    Math.min((wanted = countWanted(found)), size),
  );
  // S leads out of the basis only from its last block, so the residuals are mixes of `novel`.
  const overlaps = multiplyTransposed(novel, novel);
  let progress = novel.rows > 0 && wanted >= size ? 0 : 1;
  for (let j = 0; j < vectors.rows; j++) {
    const last = rowOf(vectors, j).subarray(size - novel.rows);
    const squares = last.reduce((sum, entry, i) => sum + entry * dot(rowOf(overlaps, i), last), 0);
    const bound = Math.min(
      TOLERANCE.ofFirst,
      Math.max((TOLERANCE.ofOwn * values[j]) / values[0], TOLERANCE.rounding),
    );
    const residual = Math.sqrt(Math.abs(squares)) / values[0];
    progress = Math.min(progress, Math.max(Math.log(residual) / Math.log(bound), 0));
  }
  return { values, progress, vectors: progress === 1 ? multiply(vectors, basis) : zeros(0, 0) };
}

/** Takes from each row of the block its part along some orthonormal rows. Returns the coefficients. */
export function removeAlong(vectors: Matrix, block: Matrix): Matrix {
  const coefficients = multiplyTransposed(block, vectors);
  const { values } = multiply(coefficients, vectors);
  for (let at = 0; at < values.length; at++) block.values[at] -= values[at];
  return coefficients;
}

/** Orthonormal rows, to which blocks are added. */
class Basis {
  private readonly random = seededRandom(1);
  private room: Matrix;
  private count = 0;

  constructor(size: number) {
    this.room = zeros(0, size);
  }

  get vectors(): Matrix {
    return rowRange(this.room, 0, this.count);
  }

  /** Adds rows whose part within the basis has been removed from a block of length `scale`. */
  extend(block: Matrix, scale = 0): Matrix {
    // Normalising magnifies what rounding left of the basis, so that is removed once more.
    this.orthonormalise(block, scale * Number.EPSILON);
    removeAlong(this.vectors, block);
    this.orthonormalise(block, 0);
    if (this.count + block.rows > this.room.rows) {
      const { values, columns } = this.vectors;
      this.room = zeros(Math.min(2 * (this.count + block.rows), columns), columns);
      this.room.values.set(values);
    }
    this.room.values.set(block.values, this.count * block.columns);
    this.count += block.rows;
    return block;
  }

  /** A row of which only rounding is left gives way to a random one, so the search goes on. */
  private orthonormalise(block: Matrix, rounding: number): void {
    for (let row = 0; row < block.rows; row++) {
      const vector = rowOf(block, row);
      const lengthApart = () => {
        for (let earlier = 0; earlier < row; earlier++) {
          const other = rowOf(block, earlier);
          const along = dot(vector, other);
          for (let i = 0; i < vector.length; i++) vector[i] -= along * other[i];
        }
        return Math.sqrt(sumOfSquares(vector));
      };
      let length = lengthApart();
      if (length <= rounding) {
        fillNormal(vector, this.random);
        removeAlong(this.vectors, rowRange(block, row, 1));
        length = lengthApart();
      }
      for (let i = 0; i < vector.length; i++) vector[i] /= length;
    }
  }
}
