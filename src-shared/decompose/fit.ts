import { rowOf, type Matrix } from '#shared/numeric/matrix';
import type { Pipeline } from '#shared/prepare/pipeline';
import type { Standardisation } from '#shared/prepare/scaling';
import { losesNothing, RANK_TOLERANCE, type Spectrum } from './spectrum';

/** The spectrum and the leading components, whichever solver found them. */
export interface Decomposition extends Spectrum {
  /** One in each row: as many as were asked for, which is `maxK` at the most. */
  components: Matrix;
}

/** All that is learned from the rows. Every k and every rotation follow from it. */
export interface Fit {
  pipeline: Pipeline;
  decomposition: Decomposition;
}

/** A copy, since handing a view to a thread would copy all the components behind it. */
export function leadingComponents({ decomposition: { components } }: Fit, k: number): Matrix {
  return { ...components, rows: k, values: components.values.slice(0, k * components.columns) };
}

/** The share of its variance that each feature loses, at each of these ascending k in turn. */
export function* lostShares(
  { pipeline: { variance }, decomposition }: Fit,
  ks: readonly number[],
): Generator<Float64Array> {
  const { components, eigenvalues } = decomposition;
  const lost = variance.slice();
  let done = 0;
  for (const k of ks) {
    for (; done < k; done++) {
      const [entries, eigenvalue] = [rowOf(components, done), eigenvalues[done]];
      for (let i = 0; i < lost.length; i++) lost[i] -= eigenvalue * entries[i] * entries[i];
    }
    // The rank may stop short of components that are all there is to a feature in small units.
    if (losesNothing(decomposition, k)) lost.fill(0);
    yield lost.map((value, i) => (value > RANK_TOLERANCE * variance[i] ? value / variance[i] : 0));
  }
}

/** Each feature's root mean squared error, in the units that were centred and scaled. */
export function rmseOf({ rows, divisor, scale, variance }: Standardisation, shares: Float64Array) {
  return shares.map((share, i) => Math.sqrt((share * variance[i] * divisor) / rows) * scale[i]);
}

/** Without the components, which are too large to hand to a thread or the window. */
export function spectrumIn(decomposition: Decomposition): Spectrum {
  const { eigenvalues, explained, cumulative, errorRatios, totalVariance } = decomposition;
  const { isComplete, nextValue, maxK } = decomposition;
  return {
    eigenvalues,
    explained,
    cumulative,
    errorRatios,
    totalVariance,
    isComplete,
    nextValue,
    maxK,
  };
}
