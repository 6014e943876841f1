import { sumOf } from '#shared/numeric/matrix';
import type { KChoice } from './settings';

/** Cross-products in float64 resolve nothing smaller than this share of the first eigenvalue. */
export const RANK_TOLERANCE = 1e-13;
export const THRESHOLD_TOLERANCE = 1e-12;

/** Everything about k that follows from the eigenvalues. Entry i belongs to k = i + 1. */
export interface Spectrum {
  eigenvalues: number[];
  explained: number[];
  cumulative: number[];
  errorRatios: number[];
  totalVariance: number;
  /** Whether these are all the eigenvalues, or only the leading ones. */
  isComplete: boolean;
  /** Beyond the leading ones: the next, as far as it was seen. It may be a little too low. */
  nextValue?: number;
  /** The largest k on offer: how many of them can be told from rounding. */
  maxK: number;
}

/** `whole` is the total variance, where these are only the leading values. */
export function spectrumOf(descending: ArrayLike<number>, whole?: number): Spectrum {
  const eigenvalues = Array.from(descending, (value) => Math.max(value, 0));
  // Summed from the small end, since 1 − cumulative would round a tiny error away.
  const beyond = new Array<number>(eigenvalues.length);
  let total = whole === undefined ? 0 : Math.max(whole - sumOf(eigenvalues), 0);
  for (let i = eigenvalues.length - 1; i >= 0; i--) {
    beyond[i] = total;
    total += eigenvalues[i];
  }
  const errorRatios = beyond.map((lost) => lost / total);
  return {
    eigenvalues,
    explained: eigenvalues.map((value) => value / total),
    cumulative: errorRatios.map((lost) => 1 - lost),
    errorRatios,
    totalVariance: total,
    isComplete: whole === undefined,
    maxK: eigenvalues.filter((value) => value > RANK_TOLERANCE * eigenvalues[0]).length,
  };
}

/** How many components exist. The leading eigenvalues alone do not tell. */
export const rankOf = ({ isComplete, maxK }: Spectrum): number | null => (isComplete ? maxK : null);

/** Whether k components leave not even what is too small to resolve. */
export const losesNothing = ({ isComplete, eigenvalues }: Spectrum, k: number): boolean =>
  isComplete && k === eigenvalues.length;

/** The k that a choice stands for, or the largest on offer. */
export function chooseK({ cumulative, maxK }: Spectrum, choice: KChoice): number {
  if ('k' in choice) return Math.min(choice.k, maxK);
  const k = cumulative.findIndex((share) => share >= choice.variance - THRESHOLD_TOLERANCE) + 1;
  return choice.variance >= 1 || k === 0 ? maxK : Math.min(k, maxK);
}

/** Whether some k on offer keeps this share. Only the leading components alone may fall short. */
export const reaches = ({ isComplete, cumulative, maxK }: Spectrum, share: number): boolean =>
  isComplete || cumulative[maxK - 1] >= share - THRESHOLD_TOLERANCE;
