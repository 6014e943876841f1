import { rowOf } from '#shared/numeric/matrix';
import type { CarriedShares, WeightKind } from '#shared/protocol/questions/meaning';
import { rotatedOf, type Basis } from './basis';
import { loadingOf, lostShares, type Model } from './model';

export type Weighing = Basis & { kind: WeightKind };

/** Over all the features. It may be a view. Unit eigenvectors are never rotated. */
export function weightsOf(
  model: Model,
  { k, rotation, kind }: Weighing,
  component: number,
): Float64Array {
  if (kind === 'components') return rowOf(model.components, component);
  const loadings =
    rotation === 'varimax'
      ? rowOf(rotatedOf(model, k).loadings, component)
      : loadingOf(model, component);
  if (kind === 'loadings') return loadings;
  // A loading is the covariance of a scaled feature with scores of variance 1, rotated or not.
  return loadings.map((loading, i) => loading / Math.sqrt(model.variance[i]));
}

/** Shares that differ by less than this differ by rounding, and keep the table's order. */
const SHARE_STEP = 1e-10;

/** The communalities, which no rotation changes. */
export function carriedShares(model: Model, k: number): CarriedShares {
  const [lost] = lostShares(model, [k]);
  const shares = lost.map((share) => Math.max(1 - share, 0));
  const steps = shares.map((share) => Math.round(share / SHARE_STEP));
  const order = Int32Array.from(shares.keys()).sort((a, b) => steps[b] - steps[a] || a - b);
  return { shares, order };
}
