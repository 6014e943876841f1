import type { Model } from '#shared/decompose/model';
import { betaQuantile, chiSquaredQuantile, fQuantile } from '#shared/numeric/distributions';
import { trainingQ, type OutlierLimits, type Spread } from './distances';

/** Without `newRowQ`, new rows have no Q limit. */
export function outlierLimits(
  model: Model,
  k: number,
  confidence: number,
  newRowQ: Spread | null,
): OutlierLimits {
  const n = model.rows;
  const q = k < model.spectrum.rank ? boxLimit(trainingQ(model, k), confidence) : null;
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
