import { zeros } from '#shared/numeric/matrix';
import { rotatedOf, scoreProjection } from './basis';
import type { Model } from './model';
import type { Projection } from './project';
import type { Reduction } from './settings';

/** Maps scores as they were exported, of any kind and rotation, back to centred ones. */
export function undoScoring(
  model: Model,
  scoring: Pick<Reduction, 'k' | 'scores' | 'rotation'>,
): Projection {
  const { k, scores, rotation } = scoring;
  const turn = rotation === 'varimax' ? rotatedOf(model, k).turn : null;
  const weights = zeros(k, k);
  for (let j = 0; j < k; j++) {
    const unit = turn || scores === 'whitened' ? Math.sqrt(model.spectrum.eigenvalues[j]) : 1;
    // The turn is orthogonal, so its transpose undoes it.
    for (let from = 0; from < k; from++)
      weights.values[j * k + from] = unit * (turn ? turn.values[from * k + j] : Number(from === j));
  }
  const shiftOf = (kind: typeof scores) =>
    scoreProjection(model, { ...scoring, scores: kind }).shift;
  const mean = new Float64Array(k);
  if (scores === 'uncentred') {
    const centred = shiftOf('centred');
    shiftOf(scores).forEach((shift, j) => (mean[j] = shift - centred[j]));
  }
  return { mean, weights, shift: new Float64Array(k) };
}
