import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import { squaredDeparture, type PreparedRows } from '#shared/prepare/feed';

/** Below this share of a row's squared length, a difference of squares is rounding. */
const ROUNDING = 1e-12;

/**
 * ‖z − ẑ‖² = ‖z‖² − ‖scores‖² for the rows of Z, so one projection serves every k. The result has
 * a row for each of the ascending `ks`, which may start at 0. A row with a gap gives NaN.
 */
export function squaredRowErrors(
  z: PreparedRows,
  components: Matrix,
  ks: readonly number[],
): Matrix {
  const scores = multiplyTransposed(z, components);
  const errors = zeros(ks.length, z.rows);
  for (let row = 0; row < z.rows; row++) {
    const [values, score] = [rowOf(z, row), rowOf(scores, row)];
    let whole = squaredDeparture(z, row);
    for (let i = 0; i < values.length; i++) whole += values[i] * values[i];
    for (let at = 0, j = 0, lost = whole; at < ks.length; at++) {
      for (; j < ks[at]; j++) lost -= score[j] * score[j];
      errors.values[at * z.rows + row] = lost < ROUNDING * whole ? 0 : lost;
    }
  }
  return errors;
}
