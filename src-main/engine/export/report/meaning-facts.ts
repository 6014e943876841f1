import type { Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import type { FeatureShape } from '#shared/prepare/feature-shape';
import type { Loadings } from '#shared/report/facts';
import type { Analysis } from '#engine/fit/analysis';
import { allWeights, componentEnds, strongestWeights } from '#engine/queries/meaning/weights';

/** A lone component has nothing to be compared with. */
const LEAST_DESCRIBED = 2;
const MOST_DESCRIBED = 10;
const MOST_FEATURES = 30;
const MOST_ARROWS = 15;

/** Of the components that are kept, the first few. */
export function meaningFacts(analysis: Analysis, model: Model, shape: FeatureShape) {
  const { k, count } = model.basis;
  const components = firstComponents(Math.min(Math.max(k, LEAST_DESCRIBED), MOST_DESCRIBED, count));
  const isSeries = shape.kind === 'series';
  const wanted = { model, kind: 'loadings', components, isSeries } as const;
  const plane = { model, kind: 'correlations' as const, components: [0, 1], most: MOST_ARROWS };
  const loadings: Loadings =
    shape.kind === 'plain'
      ? {
          ...shape,
          strongest: strongestWeights(analysis, { ...wanted, most: MOST_FEATURES }),
          correlations: count > 1 ? strongestWeights(analysis, plane) : null,
        }
      : { ...shape, whole: allWeights(wanted) };
  const flipped = model.basis.names.filter((_, j) => model.basis.signOf(j) < 0);
  return { ends: componentEnds(analysis, wanted), loadings, flipped };
}
