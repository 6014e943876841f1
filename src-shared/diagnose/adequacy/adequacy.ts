import { spectrumOf } from '#shared/decompose/spectrum';
import { rowOf, sumOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { addCrossProducts } from '#shared/numeric/products';
import { symmetricEigen } from '#shared/numeric/symmetric-eigen';

/** KMO needs the inverse of the correlation matrix, which takes p³ steps. */
export const MOST_FEATURES_TESTED = 1000;
/** Squared correlations that sum to less than this are rounding. */
const NO_CORRELATION = 1e-24;

/**
 * What KMO and Bartlett's test need from a correlation matrix R; null if R is singular. A KMO is
 * NaN where there is no correlation at all.
 */
export function adequacySums(correlations: Matrix) {
  const size = correlations.rows;
  const { values, vectors } = symmetricEigen(correlations, (found) =>
    spectrumOf(found).maxK < size ? 0 : size,
  );
  if (vectors.rows < size) return null;
  // R⁻¹ = Σ v·vᵀ / λ. This is no small algebra: ml-matrix takes 8 s at the largest size.
  const inverse = zeros(size, size);
  addCrossProducts(inverse, {
    ...vectors,
    values: vectors.values.map((entry, at) => entry / Math.sqrt(values[Math.floor(at / size)])),
  });
  const [plain, partial] = [new Float64Array(size), new Float64Array(size)];
  for (let i = 0; i < size; i++) {
    const [r, q] = [rowOf(correlations, i), rowOf(inverse, i)];
    for (let j = 0; j < size; j++) {
      if (j === i) continue;
      plain[i] += r[j] * r[j];
      partial[i] += (q[j] * q[j]) / (q[i] * inverse.values[j * size + j]);
    }
  }
  return {
    kmo: kmoOf(sumOf(plain), sumOf(partial)),
    kmoByFeature: plain.map((squares, i) => kmoOf(squares, partial[i])),
    lnDeterminant: sumOf(values.map(Math.log)),
  };
}

const kmoOf = (plain: number, partial: number) =>
  plain < NO_CORRELATION ? NaN : plain / (plain + partial);
