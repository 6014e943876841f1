import { columnSquares, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { undoingOf, undone, type Undoing } from '#shared/prepare/pipeline';
import { leadingComponents, type Fit } from './fit';
import { addToRows, firstComponents, project, projectionOf, type Projection } from './project';

export interface Rebuilding {
  projection: Projection;
  /** The components with the scaling undone. */
  directions: Matrix;
  meanRemainder: Float64Array;
  undoing: Undoing;
}

export function rebuildingOf(fit: Fit, k: number): Rebuilding {
  const { scale, meanRemainder } = fit.pipeline;
  const directions = leadingComponents(fit, k);
  directions.values.forEach((entry, at, values) => (values[at] = entry * scale[at % scale.length]));
  const projection = projectionOf(fit, firstComponents(k), 'centred');
  return { projection, directions, meanRemainder, undoing: undoingOf(fit.pipeline) };
}

/** Centred scores mapped back to the features, with every step undone that can be. */
export function rebuildFrom(scores: Matrix, rebuilding: Rebuilding): Matrix {
  const { projection, directions, meanRemainder, undoing } = rebuilding;
  const centred = addToRows(multiply(scores, directions), meanRemainder);
  return undone(addToRows(centred, projection.mean), undoing);
}

/** Σ(x − x̂)² for each feature, in the units of rebuilt rows. The rows are complete. */
export function squaredErrors(rows: Matrix, rebuilding: Rebuilding): Float64Array {
  const errors = rebuildFrom(project(rows, rebuilding.projection), rebuilding);
  const original = undone(rows, rebuilding.undoing).values;
  for (let at = 0; at < original.length; at++) errors.values[at] -= original[at];
  return columnSquares(errors);
}
