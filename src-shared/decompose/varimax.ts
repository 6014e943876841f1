import { ProblemError } from '#shared/messages/problem';
import compiled from '#shared/numeric/kernels/compiled/plane-turns';
import { lazyKernel } from '#shared/numeric/kernels/kernel';
import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';

/** A sweep takes k²·p steps, and loadings with no simple structure take hundreds of sweeps. */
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

const planeTurns = lazyKernel<{
  sumPair(x: number, y: number, length: number, sums: number): void;
  turnPair(x: number, y: number, length: number, cos: number, sin: number): void;
}>(compiled);

const even = (count: number) => count + (count % 2);

/** Kaiser's method: turn each pair of components to its best angle, until none moves. It returns the turn. */
export function varimax(plain: Matrix, mostSweeps = MOST_SWEEPS): Matrix {
  const { rows: k, columns: features } = plain;
  const kernel = planeTurns();
  // Each row holds a component's loadings and then its row of the turn, so both turn together.
  const [turnStart, width] = [even(features), even(features) + even(k)];
  const [sumsAt, rowsAt] = kernel.reserve(5 * 8, k * width * 8);
  const sums = kernel.doubles(sumsAt, 5);
  const both = { rows: k, columns: width, values: kernel.doubles(rowsAt, k * width).fill(0) };
  const normalised = withUnitColumns(plain);
  for (let j = 0; j < k; j++) {
    rowOf(both, j).set(rowOf(normalised, j));
    rowOf(both, j)[turnStart + j] = 1;
  }
  for (let sweep = 0; sweep < mostSweeps; sweep++) {
    let moved = false;
    for (let a = 0; a < k; a++) {
      for (let b = a + 1; b < k; b++) {
        const [x, y] = [rowsAt + a * width * 8, rowsAt + b * width * 8];
        kernel.call.sumPair(x, y, turnStart, sumsAt);
        const best = bestAngle(sums, features);
        if (!best) continue;
        const [cos, sin] = sweep < SWEEPS_BEFORE_OVERSHOOT ? best : overshot(best);
        kernel.call.turnPair(x, y, width, cos, sin);
        moved = true;
      }
    }
    if (moved) continue;
    const turn = zeros(k, k);
    for (let j = 0; j < k; j++)
      rowOf(turn, j).set(rowOf(both, j).subarray(turnStart, turnStart + k));
    return turn;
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
function bestAngle(sums: Float64Array, features: number): Angle | null {
  const [sumU, sumV, squaresU, squaresV, product] = sums;
  const sine = 2 * (product - (sumU * sumV) / features);
  const cosine = squaresU - squaresV - (sumU * sumU - sumV * sumV) / features;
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
