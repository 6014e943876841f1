import { rowOf, zeros, type Matrix } from '../linalg/matrix';
import { multiply } from '../linalg/products';
import { applySignRule } from './model';

export interface Rotated {
  /** One row for each rotated component, by falling variance. */
  loadings: Matrix;
  /** Orthogonal: the rotated loadings are `turn` times the plain ones. */
  turn: Matrix;
  variances: number[];
}

const SETTLED_ANGLE = 1e-12;
const MOST_SWEEPS = 1000;

/** Kaiser's method: turn each pair of components to its best angle, until none moves. */
export function varimax(plain: Matrix): Rotated {
  const k = plain.rows;
  const normalised = withUnitColumns(plain);
  const turn = zeros(k, k);
  for (let j = 0; j < k; j++) turn.values[j * k + j] = 1;
  for (let sweep = 0, moved = true; moved && sweep < MOST_SWEEPS; sweep++) {
    moved = false;
    for (let a = 0; a < k; a++) {
      for (let b = a + 1; b < k; b++) {
        const angle = bestAngle(rowOf(normalised, a), rowOf(normalised, b));
        if (Math.abs(angle) < SETTLED_ANGLE) continue;
        moved = true;
        for (const matrix of [normalised, turn]) rotate(rowOf(matrix, a), rowOf(matrix, b), angle);
      }
    }
  }
  return canonical(plain, turn);
}

function withUnitColumns({ rows, columns, values }: Matrix): Matrix {
  const squares = new Float64Array(columns);
  values.forEach((value, at) => (squares[at % columns] += value * value));
  return {
    rows,
    columns,
    values: values.map((value, at) => value / (Math.sqrt(squares[at % columns]) || 1)),
  };
}

function bestAngle(x: Float64Array, y: Float64Array): number {
  let [sumU, sumV, difference, product] = [0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    const u = x[i] * x[i] - y[i] * y[i];
    const v = 2 * x[i] * y[i];
    sumU += u;
    sumV += v;
    difference += u * u - v * v;
    product += u * v;
  }
  const sine = 2 * (product - (sumU * sumV) / x.length);
  const cosine = difference - (sumU * sumU - sumV * sumV) / x.length;
  return Math.atan2(sine, cosine) / 4;
}

function rotate(x: Float64Array, y: Float64Array, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0; i < x.length; i++) {
    const first = x[i];
    x[i] = cos * first + sin * y[i];
    y[i] = cos * y[i] - sin * first;
  }
}

function canonical(plain: Matrix, found: Matrix): Rotated {
  const k = plain.rows;
  const unsorted = multiply(found, plain);
  const order = Array.from({ length: k }, (_, row) => ({
    row,
    variance: rowOf(unsorted, row).reduce((sum, value) => sum + value * value, 0),
  })).sort((a, b) => b.variance - a.variance);
  const turn = zeros(k, k);
  order.forEach(({ row }, place) => turn.values.set(rowOf(found, row), place * k));
  const loadings = multiply(turn, plain);
  for (const row of applySignRule(loadings))
    rowOf(turn, row).forEach((value, j, entries) => (entries[j] = -value));
  return { loadings, turn, variances: order.map(({ variance }) => variance) };
}
