import type { Spectrum } from '#shared/decompose/spectrum';
import { quantile } from '#shared/numeric/quantile';
import type { Shape, Suggestion } from './rule';
import { keepAbove } from './thresholds';

const BISECTIONS = 60;

export function gavishDonoho(spectrum: Spectrum, { rows, features }: Shape): Suggestion {
  const beta = Math.min(rows - 1, features) / Math.max(rows - 1, features);
  // Beyond the rank there is only rounding, which must not pass for a level of noise.
  const roots = spectrum.eigenvalues.map((value, i) => (i < spectrum.maxK ? Math.sqrt(value) : 0));
  const threshold = (omega(beta) * quantile(roots, 0.5)) ** 2;
  return keepAbove(spectrum, () => threshold);
}

/** The best threshold for singular values, as a multiple of their median. β is at most 1. */
export function omega(beta: number): number {
  const root = Math.sqrt(beta * beta + 14 * beta + 1);
  return Math.sqrt((2 * (beta + 1) + (8 * beta) / (beta + 1 + root)) / marchenkoPasturMedian(beta));
}

/** With x = 1 + β − 2√β·cos θ, the law's distribution function has a closed form in θ. */
function marchenkoPasturMedian(beta: number): number {
  const root = Math.sqrt(beta);
  const shareBelow = (theta: number) => {
    const turn = Math.atan2(root * Math.sin(theta), 1 - root * Math.cos(theta));
    return (theta + Math.sin(theta) / root - ((1 - beta) / beta) * turn) / Math.PI;
  };
  let [low, high] = [0, Math.PI];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (shareBelow(middle) < 0.5) low = middle;
    else high = middle;
  }
  return 1 + beta - 2 * root * Math.cos(low);
}
