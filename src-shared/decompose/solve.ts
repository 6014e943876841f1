import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { symmetricEigen } from '#shared/numeric/symmetric-eigen';
import type { Standardisation } from '#shared/prepare/scaling';
import type { KChoice } from './settings';
import { chooseK, spectrumOf, type Spectrum } from './spectrum';

/**
 * The eigenproblem of ZᵀZ / d or of ZZᵀ / d, which share their spectrum of min(n − 1, p) values.
 * It finds as many vectors as `wanted` asks for. With more rows than features, `unresolved` holds
 * the vectors beyond the rank.
 */
export function solve(
  products: Matrix,
  length: number,
  wanted: KChoice,
): { spectrum: Spectrum; vectors: Matrix; unresolved: Matrix } {
  const spectrumFrom = (values: Float64Array) => spectrumOf(values.subarray(0, length));
  const { values, vectors, last } = symmetricEigen(
    products,
    (found) => chooseK(spectrumFrom(found), wanted),
    (found) => (length === products.rows ? length - spectrumFrom(found).maxK : 0),
  );
  return { spectrum: spectrumFrom(values), vectors, unresolved: last };
}

/** S, for the features at these positions in the scatter matrix. */
export function covarianceOf(
  scatter: Matrix,
  positions: readonly number[],
  { scale, divisor }: Standardisation,
): Matrix {
  const size = positions.length;
  const covariance = zeros(size, size);
  for (let i = 0; i < size; i++) {
    const row = rowOf(scatter, positions[i]);
    for (let j = 0; j < size; j++) {
      covariance.values[i * size + j] = row[positions[j]] / (scale[i] * scale[j]) / divisor;
    }
  }
  return covariance;
}
