import { inverse, Matrix as Dense } from 'ml-matrix';
import { arraysOf, matrixOf, type Matrix } from '#shared/numeric/matrix';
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

/** Takes centred scores to rotated ones, which have variance 1. */
const mixOf = (model: Model, turn: Matrix) =>
  new Dense(arraysOf(turn)).divRowVector(deviationsOf(model));

const deviationsOf = ({ decomposition, basis }: Model) =>
  decomposition.eigenvalues.slice(0, basis.k).map(Math.sqrt);

/** The scores on these components of the basis. Without a rotation they may lie beyond k. */
export function scoreProjection(
  model: Model,
  components: readonly number[] = firstComponents(model.basis.k),
  kind = model.basis.scores,
): Projection {
  const { k, turn } = model.basis;
  if (!turn || components.length === 0) return projectionOf(model, components, kind);
  const mix = matrixOf(
    mixOf(model, turn)
      .subMatrixRow([...components])
      .to2DArray(),
  );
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
  const units = hasUnitScores ? deviationsOf(model) : Array<number>(k).fill(1);
  const weights = matrixOf((turn ? inverse(mixOf(model, turn)) : Dense.diag(units)).to2DArray());
  const mean = new Float64Array(k);
  if (scores === 'uncentred') {
    const centred = scoreProjection(model, undefined, 'centred').shift;
    scoreProjection(model).shift.forEach((shift, j) => (mean[j] = shift - centred[j]));
  }
  return { mean, weights, shift: new Float64Array(k) };
}
