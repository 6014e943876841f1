import { zeros, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { loadingOf, type Model } from './model';
import { firstComponents, projectionOf, type Projection } from './project';
import type { Reduction } from './settings';
import { rotationRefusal, varimax, type Rotated } from './varimax';

export type Basis = Pick<Reduction, 'k' | 'rotation'>;

const ROTATIONS_KEPT = 6;
/** The newest rotations of each model: every chart and page asks for the same ones. */
const rotations = new WeakMap<Model, Rotated[]>();

function plainLoadings(model: Model, k: number): Matrix {
  const loadings = zeros(k, model.mean.length);
  for (let j = 0; j < k; j++) loadings.values.set(loadingOf(model, j), j * loadings.columns);
  return loadings;
}

/** Refuses a rotation that would take too long. */
export function loadingsToRotate(model: Model, k: number): Matrix {
  const refusal = rotationRefusal(k, model.mean.length);
  if (refusal) throw refusal;
  return plainLoadings(model, k);
}

export const keptRotation = (model: Model, k: number): Rotated | undefined =>
  rotations.get(model)?.find(({ turn }) => turn.rows === k);

export function keepRotation(model: Model, rotated: Rotated): Rotated {
  rotations.set(model, [rotated, ...(rotations.get(model) ?? [])].slice(0, ROTATIONS_KEPT));
  return rotated;
}

/** Rotates on this thread, unless the engine's `prepareRotation` has done so on another. */
export const rotatedOf = (model: Model, k: number): Rotated =>
  keptRotation(model, k) ?? keepRotation(model, varimax(loadingsToRotate(model, k)));

/** The share of all the variance that a component has. */
export function shareOf(
  model: Model,
  { k = 1, rotation }: Partial<Basis>,
  component: number,
): number {
  const { eigenvalues, explained } = model.spectrum;
  if (rotation !== 'varimax') return explained[component];
  return (rotatedOf(model, k).variances[component] / eigenvalues[0]) * explained[0];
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
