// A turn has a unit row for each rotated component: its scores as a mix of the whitened ones.
import { ProblemError } from '#shared/messages/problem';
import {
  columnSquares,
  dot,
  rowOf,
  sumOfSquares,
  transposed,
  type Matrix,
} from '#shared/numeric/matrix';
import { multiply, multiplyTransposed } from '#shared/numeric/products';
import { solvePositive } from '#shared/numeric/solve-positive';
import { firstComponents } from './project';
import { withUnitColumns } from './varimax';
import { normaliseRows } from './wide';

const PROMAX_POWER = 4;
const MOST_ROUNDS = 20_000;
/** The criterion's slope at which oblimin has settled. Rounding hides any much smaller one. */
const SETTLED_SLOPE = 1e-7;
const MOST_HALVINGS = 30;

/** The transposed inverse of a turn. It takes the plain loadings to the pattern. */
export function dualOf(turn: Matrix): Matrix {
  const columns = transposed(turn);
  const gram = multiplyTransposed(turn, turn);
  // The solver overwrites its system.
  for (let j = 0; j < turn.rows; j++)
    solvePositive({ ...gram, values: gram.values.slice() }, rowOf(columns, j));
  return transposed(columns);
}

/** As R's stats::promax: the pattern that comes closest to a power of the varimax loadings. */
export function promax(plain: Matrix, orthogonal: Matrix): Matrix {
  const target = multiply(orthogonal, plain);
  target.values.forEach(
    (value, at, all) => (all[at] = value * Math.abs(value) ** (PROMAX_POWER - 1)),
  );
  // The plain loadings are orthogonal, so least squares takes each on its own.
  const mix = multiplyTransposed(target, plain);
  const eigenvalues = firstComponents(plain.rows).map((j) => sumOfSquares(rowOf(plain, j)));
  mix.values.forEach((value, at, all) => (all[at] = value / eigenvalues[at % plain.rows]));
  return withUnitRows(dualOf(withUnitRows(mix)));
}

/** Direct quartimin with Kaiser's normalisation, by Jennrich's gradient projection. */
export function oblimin(plain: Matrix, orthogonal: Matrix): Matrix {
  const normalised = withUnitColumns(plain);
  let at = quartimin(normalised, orthogonal);
  for (let round = 0, step = 1; round < MOST_ROUNDS; round++, step *= 2) {
    const steepness = sumOfSquares(at.slope.values);
    if (Math.sqrt(steepness) < SETTLED_SLOPE) return at.turn;
    const { turn, slope, value } = at;
    for (let halvings = 0; ; halvings++, step /= 2) {
      if (halvings === MOST_HALVINGS) return turn;
      const values = turn.values.map((entry, i) => entry - step * slope.values[i]);
      at = quartimin(normalised, withUnitRows({ ...turn, values }));
      if (value - at.value > (step * steepness) / 2) break;
    }
  }
  throw new ProblemError('rotationUnsettled', { k: plain.rows, sweeps: MOST_ROUNDS });
}

/** How much the features load on several components, and its slope among turns with unit rows. */
function quartimin(loadings: Matrix, turn: Matrix) {
  const dual = dualOf(turn);
  const pattern = multiply(dual, loadings);
  const squares = columnSquares(pattern);
  const values = pattern.values.map(
    (entry, at) => entry * (squares[at % pattern.columns] - entry * entry),
  );
  const value = dot(values, pattern.values) / 4;
  const rise = multiply(multiplyTransposed(pattern, { ...pattern, values }), dual);
  const along = firstComponents(turn.rows).map((j) => dot(rowOf(rise, j), rowOf(turn, j)));
  const slope = rise.values.map(
    (entry, at) => turn.values[at] * along[Math.floor(at / turn.rows)] - entry,
  );
  return { turn, value, slope: { ...turn, values: slope } };
}

function withUnitRows(matrix: Matrix): Matrix {
  normaliseRows(matrix);
  return matrix;
}
