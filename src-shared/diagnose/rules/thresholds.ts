import type { Spectrum } from '#shared/decompose/spectrum';
import type { Suggestion } from './rule';

/** The eigenvalues of a balanced design equal their threshold, and rounding must not decide. */
const MARGIN = 1 + 1e-12;

/** Keeps the leading components for as long as each eigenvalue exceeds its threshold. */
export function keepAbove(
  { eigenvalues, maxK }: Spectrum,
  thresholdAt: (index: number) => number,
): Suggestion {
  const thresholds = Array.from({ length: maxK }, (_, index) => thresholdAt(index));
  let k = 0;
  while (k < maxK && eigenvalues[k] > thresholds[k] * MARGIN) k++;
  return { k, curve: { kind: 'thresholds', eigenvalues: eigenvalues.slice(0, maxK), thresholds } };
}

export function kaiser(spectrum: Spectrum, features: number): Suggestion {
  return keepAbove(spectrum, () => spectrum.totalVariance / features);
}

export function brokenStick(spectrum: Spectrum): Suggestion {
  const pieces = spectrum.eigenvalues.length;
  const shares = new Float64Array(pieces + 1);
  for (let i = pieces; i >= 1; i--) shares[i - 1] = shares[i] + 1 / (i * pieces);
  return keepAbove(spectrum, (index) => shares[index] * spectrum.totalVariance);
}
