import { leadingComponents, type Fit } from '#shared/decompose/fit';
import { firstComponents, project, projectionOf, type Projection } from '#shared/decompose/project';
import { rankOf } from '#shared/decompose/spectrum';
import { rowOf, sumOf, sumOfSquares, zeros, type Matrix } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { multiply } from '#shared/numeric/products';
import { squaredDeparture, type PreparedRows } from '#shared/prepare/feed';
import type { Standardisation } from '#shared/prepare/scaling';

/** A limit is null where it is not defined, and then flags no row. */
export interface Limits {
  t2: number | null;
  q: number | null;
}

export interface OutlierLimits {
  training: Limits;
  /** For rows that the fit has not seen: held out, left out, or from another file. */
  newRows: Limits;
}

export const isOutlier = (t2: number, q: number, limits: Limits): boolean =>
  t2 > (limits.t2 ?? Infinity) || q > (limits.q ?? Infinity);

/** The variance of each score with divisor n − 1, which the limits assume whatever the fit's is. */
export function scoreVariances({ pipeline, decomposition }: Fit): number[] {
  return decomposition.eigenvalues.map((value) => (value * pipeline.divisor) / (pipeline.rows - 1));
}

/** The mean and variance of Q over some rows. */
export interface Spread {
  mean: number;
  variance: number;
}

/** Null where nothing lies beyond k, or the spectrum there is not known. */
export function trainingQ(fit: Fit, k: number): Spread | null {
  if (k >= (rankOf(fit.decomposition) ?? 0)) return null;
  const beyond = scoreVariances(fit).slice(k);
  return { mean: sumOf(beyond), variance: 2 * sumOfSquares(beyond) };
}

/** All that a thread needs to find T² and Q at one k. */
export interface Diagnosis extends Pick<Standardisation, 'meanRemainder' | 'scale'> {
  components: Matrix;
  projection: Projection;
  variances: number[];
  /** Whether k components span every feature, so that all of a residual is rounding. */
  isExact: boolean;
}

export function diagnosisOf(fit: Fit, k: number): Diagnosis {
  const { meanRemainder, scale } = fit.pipeline;
  return {
    meanRemainder,
    scale,
    components: leadingComponents(fit, k),
    projection: projectionOf(fit, firstComponents(k), 'centred'),
    variances: scoreVariances(fit).slice(0, k),
    isExact: k === scale.length,
  };
}

/** The scores, and z − ẑ. A row with a gap is NaN in both. */
export function residualsOf(rows: Matrix, diagnosis: Diagnosis) {
  const { projection, components, meanRemainder, scale, isExact } = diagnosis;
  const scores = project(rows, projection);
  const residuals = multiply(scores, components);
  const [{ mean }, { values, columns }] = [projection, residuals];
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++) {
      const z = (rows.values[start + i] - mean[i] - meanRemainder[i]) / scale[i];
      values[start + i] = isExact ? z - z : z - values[start + i];
    }
  }
  return { scores, residuals };
}

/** Where Q is a smaller share of ‖z‖², taking ‖scores‖² from that would cost too many digits. */
const LEAST_SHARE_BY_DIFFERENCE = 1e-3;

const pickRows = picker();

/** Two columns: T² and Q. */
export function distancesOf(rows: PreparedRows, diagnosis: Diagnosis): Matrix {
  const { projection, meanRemainder, scale, variances, isExact } = diagnosis;
  const [{ values, columns }, { mean }] = [rows, projection];
  const { values: scores, columns: k } = project(rows, projection);
  const distances = zeros(rows.rows, 2);
  const wellFitted: number[] = [];
  for (let row = 0; row < rows.rows; row++) {
    let t2 = 0;
    let kept = 0;
    let whole = 0;
    for (let j = 0; j < k; j++) {
      const square = scores[row * k + j] * scores[row * k + j];
      t2 += square / variances[j];
      kept += square;
    }
    for (let i = 0; i < columns; i++) {
      const z = (values[row * columns + i] - mean[i] - meanRemainder[i]) / scale[i];
      whole += z * z;
    }
    const q = isExact ? whole - whole : whole - kept;
    if (!isExact && q < LEAST_SHARE_BY_DIFFERENCE * whole) wellFitted.push(row);
    distances.values[2 * row] = t2;
    distances.values[2 * row + 1] = q + squaredDeparture(rows, row);
  }
  const { residuals } = residualsOf(pickRows(rows, [...scale.keys()], wellFitted), diagnosis);
  wellFitted.forEach((row, at) => {
    distances.values[2 * row + 1] =
      sumOfSquares(rowOf(residuals, at)) + squaredDeparture(rows, row);
  });
  return distances;
}
