import type { Spectrum } from '#shared/decompose/spectrum';
import { normaliseRows } from '#shared/decompose/wide';
import { drawChiSquared, fillNormal } from '#shared/numeric/draws';
import { rowOf, rowRange, sumOf, zeros } from '#shared/numeric/matrix';
import { addCrossProducts } from '#shared/numeric/products';
import { quantile } from '#shared/numeric/quantile';
import { seededRandom } from '#shared/numeric/random';
import { symmetricEigen, tridiagonalValues } from '#shared/numeric/symmetric-eigen';
import type { Shape, Suggestion } from './rule';
import { keepAbove } from './thresholds';

const PERCENTILE = 0.95;
const FEATURES_AT_ONCE = 1024;

/**
 * The spectrum of a standardised table of normal noise. Its scatter matrix is LLᵀ, where Bartlett's
 * factor L has a row for each feature and min(n − 1, p) columns: χ on the diagonal, normal values
 * below. Rows of unit length make that the correlation matrix, and LᵀL has the same spectrum.
 */
export function noiseSpectrum({ rows, features }: Shape, seed: number): Float64Array {
  const random = seededRandom(seed);
  const size = Math.min(rows - 1, features);
  const products = zeros(size, size);
  const room = zeros(Math.min(features, FEATURES_AT_ONCE), size);
  for (let first = 0; first < features; first += room.rows) {
    const factor = rowRange(room, 0, Math.min(room.rows, features - first));
    for (let i = first; i < first + factor.rows; i++) {
      const row = rowOf(factor, i - first);
      fillNormal(row.subarray(0, i), random);
      if (i < size) row.fill(0, i)[i] = Math.sqrt(drawChiSquared(rows - 1 - i, random));
    }
    normaliseRows(factor);
    addCrossProducts(products, factor);
  }
  return symmetricEigen(products, () => 0).values;
}

/**
 * Nearly the same for a large table, in O(size²). The spectrum of unscaled noise is that of BBᵀ,
 * where B has χ values on two diagonals (Dumitriu and Edelman). Standardising fixes the trace at p
 * and narrows the spectrum a little, by a factor that follows from the expected Σλ² of each.
 */
export function quickNoiseSpectrum({ rows, features: p }: Shape, seed: number): Float64Array {
  const random = seededRandom(seed);
  const df = rows - 1;
  const [size, longer] = [Math.min(df, p), Math.max(df, p)];
  const main = new Float64Array(size).map((_, i) => drawChiSquared(longer - i, random));
  const below = new Float64Array(size - 1).map((_, i) => drawChiSquared(size - 1 - i, random));
  const values = tridiagonalValues(
    main.map((square, i) => square + (i > 0 ? below[i - 1] : 0)),
    below.map((square, i) => Math.sqrt(square * main[i])),
  );
  const [mean, unit] = [p / size, p / sumOf(values)];
  const [standardised, unscaled] = [p + (p * (p - 1)) / df, (p * p * (p + df + 1)) / (df * p + 2)];
  const narrowing = Math.sqrt((standardised - p * mean) / (unscaled - p * mean));
  return values.map((value) => mean + (value * unit - mean) * narrowing);
}

export function aboveNoise(spectrum: Spectrum, noise: Float64Array[]): Suggestion {
  const drawn = (index: number) => noise.map((run) => run[index]);
  return keepAbove(spectrum, (index) => quantile(drawn(index), PERCENTILE));
}
