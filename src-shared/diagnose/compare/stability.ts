import { solve } from '#shared/decompose/solve';
import { centredSquares, normaliseRows } from '#shared/decompose/wide';
import { foldStandardisation, rowsWhere } from '#shared/diagnose/rules/folds';
import type { Shape } from '#shared/diagnose/rules/rule';
import { clamp } from '#shared/numeric/clamp';
import { columnStats } from '#shared/numeric/column-stats';
import { rowRange, zeros, type Matrix } from '#shared/numeric/matrix';
import {
  addCrossProducts,
  multiply,
  multiplyTransposed,
  rowProducts,
} from '#shared/numeric/products';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import { symmetricEigen } from '#shared/numeric/symmetric-eigen';
import { standardise } from '#shared/prepare/scaling';

export const SPLITS = 9;
/** Beyond these a sample is split, so that all the fits together take a few seconds at most. */
const MOST = { cells: 2_000_000, products: 1e9 };
const FEWEST_SAMPLED = 100;

/** How many of the fitted rows are split in two. */
export function rowsToSplit({ rows, features }: Shape): number {
  // A half costs its cells times the smaller of its sides.
  const affordable = Math.max(
    MOST.products / features ** 2,
    Math.sqrt((2 * MOST.products) / features),
  );
  const size = Math.floor(Math.min(affordable, MOST.cells / features));
  return Math.min(Math.max(size, FEWEST_SAMPLED), rows);
}

type HalfScaling = Parameters<typeof foldStandardisation>[2];

export interface Split {
  /** As they enter the PCA, before centring and scaling. */
  rows: Matrix;
  scaling: HalfScaling;
  seed: number;
  ks: readonly number[];
}

/** For each k, how well the two halves of one random split agree. NaN beyond the rank of a half. */
export function splitAgreement({ rows, scaling, seed, ks }: Split): number[] {
  const drawn = new Set(drawPositions(rows.rows, Math.floor(rows.rows / 2), seededRandom(seed)));
  const [first, second] = [true, false].map((side) =>
    componentsOf(
      rowsWhere(rows, (row) => drawn.has(row) === side),
      scaling,
      Math.max(...ks),
    ),
  );
  return ks.map((k) =>
    k > Math.min(first.rows, second.rows)
      ? NaN
      : leastCosine(rowRange(first, 0, k), rowRange(second, 0, k)),
  );
}

/** The leading components of these rows alone, up to their rank. It overwrites the rows. */
function componentsOf(half: Matrix, scaling: HalfScaling, k: number): Matrix {
  const { rows, columns } = half;
  if (rows < 2) return zeros(0, columns);
  const stats = columnStats(half);
  const z = standardise(half, foldStandardisation(stats, centredSquares(half, stats), scaling));
  if (rows > columns) {
    const products = zeros(columns, columns);
    addCrossProducts(products, z);
    return solve(products, columns, { k }).vectors;
  }
  const directions = multiply(solve(rowProducts(z), rows - 1, { k }).vectors, z);
  normaliseRows(directions);
  return directions;
}

/** The cosines of the principal angles between two orthonormal bases are the singular values of ABᵀ. */
function leastCosine(a: Matrix, b: Matrix): number {
  const { values } = symmetricEigen(rowProducts(multiplyTransposed(a, b)), () => 0);
  return Math.sqrt(clamp(values[a.rows - 1], 0, 1));
}
