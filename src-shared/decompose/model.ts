import { matrixOf, rowOf, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { basisOf, type Basis } from './basis';
import type { Fit } from './fit';
import { firstComponents, projectionOf, type Projection } from './project';
import { flipped } from './rotation';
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

/** Takes centred scores to those of these rotated components, which have variance 1. */
export const mixOf = ({ decomposition }: Model, turn: Matrix, components: readonly number[]) =>
  components.map((component) =>
    Array.from(
      rowOf(turn, component),
      (entry, j) => entry / Math.sqrt(decomposition.eigenvalues[j]),
    ),
  );

/** The scores on these components of the basis. Without a rotation they may lie beyond k. */
export function scoreProjection(
  model: Model,
  components: readonly number[] = firstComponents(model.basis.k),
  kind = model.basis.scores,
): Projection {
  const { k, turn, signOf } = model.basis;
  if (!turn || components.length === 0) {
    const { mean, weights, shift } = projectionOf(model, components, kind);
    const rows = [...components.keys()].filter((row) => signOf(components[row]) < 0);
    return {
      mean,
      weights: flipped(weights, rows),
      shift: shift.map((value, row) => value * signOf(components[row])),
    };
  }
  const mix = matrixOf(mixOf(model, turn, components));
  const plain = projectionOf(model, firstComponents(k), kind === 'uncentred' ? kind : 'centred');
  return {
    mean: plain.mean,
    weights: multiply(mix, plain.weights),
    shift: multiply(mix, { rows: k, columns: 1, values: plain.shift }).values,
  };
}
