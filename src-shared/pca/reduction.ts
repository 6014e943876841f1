import { zeros, type Matrix } from '../linalg/matrix';
import { multiply } from '../linalg/products';
import { loadingOf, type Model } from './model';
import { firstComponents, projectionOf, type Projection } from './project';
import type { Reduction } from './settings';
import { varimax, type Rotated } from './varimax';

type Basis = Pick<Reduction, 'k' | 'rotation'>;

/** The newest rotation of each model: every chart and page asks for the same one. */
const rotations = new WeakMap<Model, Rotated>();

function plainLoadings(model: Model, k: number): Matrix {
  const loadings = zeros(k, model.mean.length);
  for (let j = 0; j < k; j++) loadings.values.set(loadingOf(model, j), j * loadings.columns);
  return loadings;
}

export function rotatedOf(model: Model, k: number): Rotated {
  let rotated = rotations.get(model);
  if (rotated?.loadings.rows !== k)
    rotations.set(model, (rotated = varimax(plainLoadings(model, k))));
  return rotated;
}

/** One row for each of the k components. Do not change the result, which may be kept. */
export function loadingsOf(model: Model, { k, rotation }: Basis): Matrix {
  return rotation === 'varimax' ? rotatedOf(model, k).loadings : plainLoadings(model, k);
}

/** Without rotation, `components` may lie beyond k. Rotated scores always have unit variance. */
export function scoreProjection(
  model: Model,
  { k, scores, rotation }: Pick<Reduction, 'k' | 'scores' | 'rotation'>,
  components: readonly number[] = firstComponents(k),
): Projection {
  if (rotation !== 'varimax') return projectionOf(model, components, scores);
  const { turn } = rotatedOf(model, k);
  const mix = zeros(components.length, k);
  components.forEach((component, row) => {
    for (let j = 0; j < k; j++)
      mix.values[row * k + j] =
        turn.values[component * k + j] / Math.sqrt(model.spectrum.eigenvalues[j]);
  });
  const kind = scores === 'uncentred' ? scores : 'centred';
  const { mean, weights, shift } = projectionOf(model, firstComponents(k), kind);
  return {
    mean,
    weights: multiply(mix, weights),
    shift: multiply(mix, { rows: k, columns: 1, values: shift }).values,
  };
}
