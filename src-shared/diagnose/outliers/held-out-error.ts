import { sumOfSquares } from '#shared/numeric/matrix';
import type { PreparedRows } from '#shared/prepare/feed';
import { residualsOf, type Diagnosis } from './distances';

export interface HeldOutError {
  /** The held-out rows that have scores. */
  rows: number;
  /** Entry i belongs to k = i + 1. */
  errorRatios: number[];
}

/** Σ score² on each component, and last Σ‖z − ẑ‖² beyond them all. The rows are complete. */
export function squaresByComponent(rows: PreparedRows, diagnosis: Diagnosis): Float64Array {
  const { scores, residuals } = residualsOf(rows, diagnosis);
  const k = scores.columns;
  const sums = new Float64Array(k + 1);
  for (let start = 0; start < scores.values.length; start += k) {
    for (let j = 0; j < k; j++) sums[j] += scores.values[start + j] ** 2;
  }
  for (let at = 0; at < residuals.values.length; at++) sums[k] += residuals.values[at] ** 2;
  if (rows.departures) sums[k] += sumOfSquares(rows.departures.values);
  return sums;
}

/** Entry i belongs to k = i + 1. Rows that all lie at the mean lose nothing. */
export function errorRatiosOf(squares: Float64Array): number[] {
  const beyond = new Array<number>(squares.length - 1);
  let total = squares[beyond.length];
  for (let j = beyond.length - 1; j >= 0; j--) {
    beyond[j] = total;
    total += squares[j];
  }
  return beyond.map((lost) => (total > 0 ? lost / total : 0));
}
