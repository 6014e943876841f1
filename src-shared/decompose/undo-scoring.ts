// ml-matrix is large, so the build keeps this file in a bundle of its own. Load it with import().
import { inverse, Matrix as Dense } from 'ml-matrix';
import { matrixOf } from '#shared/numeric/matrix';
import { mixOf, scoreProjection, type Model } from './model';
import { firstComponents, type Projection } from './project';

/** Maps scores as they were exported, of any kind and rotation, back to centred ones. */
export function undoScoring(model: Model): Projection {
  const { k, scores, turn, hasUnitScores, signOf } = model.basis;
  const all = firstComponents(k);
  const units = all.map(
    (j) => signOf(j) * (hasUnitScores ? Math.sqrt(model.decomposition.eigenvalues[j]) : 1),
  );
  const weights = matrixOf(
    (turn ? inverse(mixOf(model, turn, all)) : Dense.diag(units)).to2DArray(),
  );
  const mean = new Float64Array(k);
  if (scores === 'uncentred') {
    const centred = scoreProjection(model, undefined, 'centred').shift;
    scoreProjection(model).shift.forEach((shift, j) => (mean[j] = shift - centred[j]));
  }
  return { mean, weights, shift: new Float64Array(k) };
}
