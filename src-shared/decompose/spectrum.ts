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
  /** The largest k. */
  rank: number;
}

export function spectrumOf(descending: ArrayLike<number>): Spectrum {
  const eigenvalues = Array.from(descending, (value) => Math.max(value, 0));
  // Summed from the small end, since 1 − cumulative would round a tiny error away.
  const beyond = new Array<number>(eigenvalues.length);
  let total = 0;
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
    rank: eigenvalues.filter((value) => value > RANK_TOLERANCE * eigenvalues[0]).length,
  };
}

/** The k that a choice stands for. A k beyond the rank becomes the rank. */
export function chooseK({ cumulative, rank }: Spectrum, choice: KChoice): number {
  if ('k' in choice) return Math.min(choice.k, rank);
  if (choice.variance >= 1) return rank;
  const k = cumulative.findIndex((share) => share >= choice.variance - THRESHOLD_TOLERANCE) + 1;
  return Math.min(k, rank);
}
