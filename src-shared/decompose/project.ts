import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import type { Fit } from './fit';
import type { ScoreKind } from './settings';

/** Scores are (x − mean)·weightsᵀ + shift: the scaling is folded into the weights. */
export interface Projection {
  mean: Float64Array;
  weights: Matrix;
  shift: Float64Array;
}

export const firstComponents = (k: number): number[] => Array.from({ length: k }, (_, j) => j);

export function projectionOf(
  { pipeline, decomposition }: Fit,
  components: readonly number[],
  kind: ScoreKind,
): Projection {
  const { mean, meanRemainder, scale } = pipeline;
  const weights = zeros(components.length, mean.length);
  const shift = new Float64Array(components.length);
  components.forEach((component, row) => {
    const unit = kind === 'whitened' ? Math.sqrt(decomposition.eigenvalues[component]) : 1;
    const [entries, target] = [rowOf(decomposition.components, component), rowOf(weights, row)];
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

export function addToRows(matrix: Matrix, vector: Float64Array): Matrix {
  const { columns, values } = matrix;
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++) values[start + i] += vector[i];
  }
  return matrix;
}
