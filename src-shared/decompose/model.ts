import { zeros } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { basisOf, type Basis } from './basis';
import type { Fit } from './fit';
import { firstComponents, projectionOf, type Projection } from './project';
import type { ScoreKind } from './settings';

/** All that is needed to project, rebuild and judge rows. */
export interface Model extends Fit {
  basis: Basis;
}

/** With the components as they were found. */
export const plainModel = (fit: Fit, k = 1, scores: ScoreKind = 'centred'): Model => ({
  ...fit,
  basis: basisOf(fit.decomposition, { k, scores }, null),
});

/** The scores on these components of the basis. Without a rotation they may lie beyond k. */
export function scoreProjection(
  model: Model,
  components: readonly number[] = firstComponents(model.basis.k),
  kind = model.basis.scores,
): Projection {
  const { k, turn } = model.basis;
  if (!turn) return projectionOf(model, components, kind);
  const mix = zeros(components.length, k);
  components.forEach((component, row) => {
    for (let j = 0; j < k; j++)
      mix.values[row * k + j] =
        turn.values[component * k + j] / Math.sqrt(model.decomposition.eigenvalues[j]);
  });
  const plain = projectionOf(model, firstComponents(k), kind === 'uncentred' ? kind : 'centred');
  return {
    mean: plain.mean,
    weights: multiply(mix, plain.weights),
    shift: multiply(mix, { rows: k, columns: 1, values: plain.shift }).values,
  };
}

/** Maps scores as they were exported, of any kind and rotation, back to centred ones. */
export function undoScoring(model: Model): Projection {
  const { k, scores, turn, hasUnitScores } = model.basis;
  const weights = zeros(k, k);
  for (let j = 0; j < k; j++) {
    const unit = hasUnitScores ? Math.sqrt(model.decomposition.eigenvalues[j]) : 1;
    // The turn is orthogonal, so its transpose undoes it.
    for (let from = 0; from < k; from++)
      weights.values[j * k + from] = unit * (turn ? turn.values[from * k + j] : Number(from === j));
  }
  const mean = new Float64Array(k);
  if (scores === 'uncentred') {
    const centred = scoreProjection(model, undefined, 'centred').shift;
    scoreProjection(model).shift.forEach((shift, j) => (mean[j] = shift - centred[j]));
  }
  return { mean, weights, shift: new Float64Array(k) };
}
