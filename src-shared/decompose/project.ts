import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { multiply, multiplyTransposed } from '#shared/numeric/products';
import type { Model } from './model';
import type { ScoreKind } from './settings';

/** Scores are (x − mean)·weightsᵀ + shift: the scaling is folded into the weights. */
export interface Projection {
  mean: Float64Array;
  weights: Matrix;
  shift: Float64Array;
}

export const firstComponents = (k: number): number[] => Array.from({ length: k }, (_, j) => j);

export function projectionOf(
  model: Model,
  components: readonly number[],
  kind: ScoreKind,
): Projection {
  const { mean, meanRemainder, scale, spectrum } = model;
  const weights = zeros(components.length, mean.length);
  const shift = new Float64Array(components.length);
  components.forEach((component, row) => {
    const unit = kind === 'whitened' ? Math.sqrt(spectrum.eigenvalues[component]) : 1;
    const [entries, target] = [rowOf(model.components, component), rowOf(weights, row)];
    for (let i = 0; i < mean.length; i++) {
      target[i] = entries[i] / scale[i] / unit;
      shift[row] += target[i] * (kind === 'uncentred' ? mean[i] : -meanRemainder[i]);
    }
  });
  return { mean, weights, shift };
}

/** A row with a gap gets NaN for every score. */
export function project(rows: Matrix, { mean, weights, shift }: Projection): Matrix {
  return addToRows(multiplyTransposed(rows, weights, mean), shift);
}

export interface Rebuilding {
  projection: Projection;
  /** The components with the scaling undone. */
  directions: Matrix;
  meanRemainder: Float64Array;
  log: boolean;
}

export function rebuildingOf(model: Model, k: number): Rebuilding {
  const { components, scale, meanRemainder, log } = model;
  const values = components.values
    .slice(0, k * scale.length)
    .map((entry, at) => entry * scale[at % scale.length]);
  return {
    projection: projectionOf(model, firstComponents(k), 'centred'),
    directions: { rows: k, columns: scale.length, values },
    meanRemainder,
    log,
  };
}

/** Rows mapped to k scores and back, in the original units. */
export function rebuild(rows: Matrix, rebuilding: Rebuilding): Matrix {
  return rebuildFrom(project(rows, rebuilding.projection), rebuilding);
}

/** The same from centred scores. */
export function rebuildFrom(
  scores: Matrix,
  { projection, directions, meanRemainder, log }: Rebuilding,
): Matrix {
  const rebuilt = addToRows(
    addToRows(multiply(scores, directions), meanRemainder),
    projection.mean,
  );
  return log ? { ...rebuilt, values: rebuilt.values.map(Math.expm1) } : rebuilt;
}

/** Σ(x − x̂)² for each feature, in the original units. The rows are complete. */
export function squaredErrors(rows: Matrix, rebuilding: Rebuilding): Float64Array {
  const sums = new Float64Array(rows.columns);
  rebuild(rows, rebuilding).values.forEach((rebuilt, at) => {
    const original = rebuilding.log ? Math.expm1(rows.values[at]) : rows.values[at];
    sums[at % rows.columns] += (original - rebuilt) ** 2;
  });
  return sums;
}

function addToRows(matrix: Matrix, vector: Float64Array): Matrix {
  const { columns, values } = matrix;
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++) values[start + i] += vector[i];
  }
  return matrix;
}
