import { rowOf } from '#shared/numeric/matrix';
import { lostShares, type Fit } from './fit';
import type { Model } from './model';

/** What ties a feature to a component. A correlation is that of the feature with the scores. */
export const WEIGHT_KINDS = ['loadings', 'components', 'correlations'] as const;
export type WeightKind = (typeof WEIGHT_KINDS)[number];

/** Over all the features. Unit eigenvectors are never rotated, nor flipped with rotated components. */
export function weightsOf(
  { basis, decomposition, pipeline }: Model,
  kind: WeightKind,
  component: number,
): Float64Array {
  if (kind === 'loadings') return basis.loading(component);
  if (kind === 'correlations')
    return basis
      .structure(component)
      .map((covariance, i) => covariance / Math.sqrt(pipeline.variance[i]));
  const sign = basis.turn ? 1 : basis.signOf(component);
  return rowOf(decomposition.components, component).map((entry) => entry * sign);
}

export interface CarriedShares {
  /** For each feature, the share of its variance that the first k components carry. */
  shares: Float64Array;
  /** The features, by falling share. */
  order: Int32Array;
}

/** Shares that differ by less than this differ by rounding, and keep the table's order. */
const SHARE_STEP = 1e-10;

/** The communalities, which no rotation changes. */
export function carriedShares(fit: Fit, k: number): CarriedShares {
  const [lost] = lostShares(fit, [k]);
  const shares = lost.map((share) => Math.max(1 - share, 0));
  const steps = shares.map((share) => Math.round(share / SHARE_STEP));
  const order = Int32Array.from(shares.keys()).sort((a, b) => steps[b] - steps[a] || a - b);
  return { shares, order };
}
