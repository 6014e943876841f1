import type { Matrix } from './matrix';

/** Keeps a singular system solvable. Its matrix has entries of about 1. */
const LEAST_PIVOT = 1e-12;

/** Solves a small positive definite system in place: `right` becomes the solution. */
export function solvePositive({ rows: size, values }: Matrix, right: Float64Array): void {
  for (let i = 0; i < size; i++) {
    const pivot = (values[i * size + i] = Math.max(values[i * size + i], LEAST_PIVOT));
    for (let row = i + 1; row < size; row++) {
      const factor = values[row * size + i] / pivot;
      for (let j = i + 1; j < size; j++) values[row * size + j] -= factor * values[i * size + j];
      right[row] -= factor * right[i];
    }
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let j = i + 1; j < size; j++) right[i] -= values[i * size + j] * right[j];
    right[i] /= values[i * size + i];
  }
}
