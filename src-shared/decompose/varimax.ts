import { ProblemError } from '#shared/messages/problem';
import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';

/** A sweep takes k²·p steps, and loadings with no simple structure take hundreds of sweeps. */
const MOST_STEPS_IN_SWEEP = 2e7;
const MOST_SWEEPS = 3000;
/** A pair has settled when the criterion's slope is this small beside the terms that it sums. */
const SETTLED_SLOPE = 1e-12;
/**
 * Where progress is slow, turning 1¾ times the best angle is several times faster. The criterion
 * is a sinusoid in the angle, so any factor below 2 still raises it.
 */
const SWEEPS_BEFORE_OVERSHOOT = 25;

/** Angles are halved and added by square roots, since sines differ in the last bit between runtimes. */
type Angle = [cos: number, sin: number];

const mostRotated = (features: number): number =>
  Math.floor(Math.sqrt(MOST_STEPS_IN_SWEEP / features));

/** Why k components of this many features cannot be rotated, or null if they can. */
export function rotationRefusal(k: number, features: number): ProblemError | null {
  const most = mostRotated(features);
  return k > most ? new ProblemError('tooManyToRotate', { k, features, most }) : null;
}

/** Kaiser's method: turn each pair of components to its best angle, until none moves. It returns the turn. */
export function varimax(plain: Matrix, mostSweeps = MOST_SWEEPS): Matrix {
  const k = plain.rows;
  const normalised = withUnitColumns(plain);
  const turn = zeros(k, k);
  for (let j = 0; j < k; j++) turn.values[j * k + j] = 1;
  const [lines, turns] = [normalised, turn].map((matrix) =>
    Array.from({ length: k }, (_, row) => rowOf(matrix, row)),
  );
  for (let sweep = 0; sweep < mostSweeps; sweep++) {
    let moved = false;
    for (let a = 0; a < k; a++) {
      for (let b = a + 1; b < k; b++) {
        const best = bestAngle(lines[a], lines[b]);
        if (!best) continue;
        const angle = sweep < SWEEPS_BEFORE_OVERSHOOT ? best : overshot(best);
        moved = true;
        rotate(lines[a], lines[b], angle);
        rotate(turns[a], turns[b], angle);
      }
    }
    if (!moved) return turn;
  }
  throw new ProblemError('rotationUnsettled', { k, sweeps: mostSweeps });
}

/** Kaiser's normalisation: every feature has the same say. */
export function withUnitColumns({ rows, columns, values }: Matrix): Matrix {
  const squares = new Float64Array(columns);
  values.forEach((value, at) => (squares[at % columns] += value * value));
  return {
    rows,
    columns,
    values: values.map((value, at) => value / (Math.sqrt(squares[at % columns]) || 1)),
  };
}

/** Null for a pair that has settled, or for which every angle is as good as any other. */
function bestAngle(x: Float64Array, y: Float64Array): Angle | null {
  let sumU = 0;
  let sumV = 0;
  let squaresU = 0;
  let squaresV = 0;
  let product = 0;
  for (let i = 0; i < x.length; i++) {
    const u = x[i] * x[i] - y[i] * y[i];
    const v = 2 * x[i] * y[i];
    sumU += u;
    sumV += v;
    squaresU += u * u;
    squaresV += v * v;
    product += u * v;
  }
  const sine = 2 * (product - (sumU * sumV) / x.length);
  const cosine = squaresU - squaresV - (sumU * sumU - sumV * sumV) / x.length;
  const floor = SETTLED_SLOPE * (squaresU + squaresV);
  return Math.abs(sine) <= floor && cosine >= -floor ? null : half(half([cosine, sine]));
}

/** The angle may be given by a vector of any length. */
function half([x, y]: Angle): Angle {
  const length = Math.sqrt(x * x + y * y);
  // Both point the same way, and each is exact where the other cancels.
  const [cos, sin] = x >= 0 ? [length + x, y] : [Math.abs(y), y < 0 ? x - length : length - x];
  const size = Math.sqrt(cos * cos + sin * sin);
  return [cos / size, sin / size];
}

const add = ([a, b]: Angle, [c, d]: Angle): Angle => [a * c - b * d, b * c + a * d];

const overshot = (angle: Angle): Angle => add(add(angle, half(angle)), half(half(angle)));

function rotate(x: Float64Array, y: Float64Array, [cos, sin]: Angle): void {
  for (let i = 0; i < x.length; i++) {
    const first = x[i];
    const second = y[i];
    x[i] = cos * first + sin * second;
    y[i] = cos * second - sin * first;
  }
}
