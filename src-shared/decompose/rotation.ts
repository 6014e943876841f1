import { dot, matrixOf, rowOf, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { dualOf, oblimin, promax } from './oblique';
import { firstComponents } from './project';
import { isOblique, type Rotation } from './settings';
import { applySignRule } from './sign-rule';
import { varimax } from './varimax';
import { normaliseRows } from './wide';

export interface Rotated {
  /** Each component's scores as a mix of the whitened ones. Its rows have length 1. */
  turn: Matrix;
  /** The pattern: one row for each rotated component, by falling variance. */
  loadings: Matrix;
  /** The features' covariances with the scores. Unless the turn is oblique, they are the pattern. */
  structure: Matrix;
  /** The diagonal of Φ·Pᵀ·P. They sum to the variance that the components keep. */
  variances: number[];
}

/** Both oblique rotations start from varimax. */
export function rotate(plain: Matrix, rotation: Rotation): Rotated {
  const orthogonal = varimax(plain);
  const found = isOblique(rotation) ? { promax, oblimin }[rotation](plain, orthogonal) : orthogonal;
  const { variances, loadings } = turned(plain, found, rotation);
  // The sign rule's tolerance is meant for unit vectors.
  const directions = { ...loadings, values: loadings.values.slice() };
  normaliseRows(directions);
  const signed = flipped(found, applySignRule(directions));
  const order = [...variances.keys()].sort((a, b) => variances[b] - variances[a]);
  return turned(plain, matrixOf(order.map((row) => [...rowOf(signed, row)])), rotation);
}

export function turned(plain: Matrix, turn: Matrix, rotation: Rotation): Rotated {
  const structure = multiply(turn, plain);
  const loadings = isOblique(rotation) ? multiply(dualOf(turn), plain) : structure;
  const variances = firstComponents(turn.rows).map((j) =>
    dot(rowOf(loadings, j), rowOf(structure, j)),
  );
  return { turn, loadings, structure, variances };
}

/** A copy in which these rows have the other sign. */
export const flipped = (matrix: Matrix, rows: readonly number[]): Matrix => ({
  ...matrix,
  values: matrix.values.map((value, at) =>
    rows.includes(Math.floor(at / matrix.columns)) ? 0 - value : value,
  ),
});
