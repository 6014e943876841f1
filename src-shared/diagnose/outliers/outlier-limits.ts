import type { Fit } from '#shared/decompose/fit';
import { betaQuantile, chiSquaredQuantile, fQuantile } from '#shared/numeric/distributions';
import { trainingQ, type OutlierLimits, type Spread } from './distances';

/** Without `newRowQ`, new rows have no Q limit. */
export function outlierLimits(
  fit: Fit,
  k: number,
  confidence: number,
  newRowQ: Spread | null,
): OutlierLimits {
  const n = fit.pipeline.rows;
  const spread = trainingQ(fit, k);
  const q = spread && boxLimit(spread, confidence);
  // With k = n − 1 every training row has the same T².
  const t2 =
    k < n - 1 ? ((n - 1) ** 2 / n) * betaQuantile(confidence, k / 2, (n - k - 1) / 2) : null;
  return {
    training: { t2, q },
    newRows: {
      t2: ((k * (n * n - 1)) / (n * (n - k))) * fQuantile(confidence, k, n - k),
      q: newRowQ && boxLimit(newRowQ, confidence),
    },
  };
}

/** Box's scaled χ² with the same mean and variance. It holds where Jackson–Mudholkar breaks. */
function boxLimit({ mean, variance }: Spread, confidence: number): number {
  if (variance === 0) return mean;
  return (variance / (2 * mean)) * chiSquaredQuantile(confidence, (2 * mean * mean) / variance);
}
