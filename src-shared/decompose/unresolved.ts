import { columnSquares, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { project, type Projection } from './project';

/** Sums of squares of what lies along these unit directions: by direction, and by feature. */
export function unresolvedSquares(rows: Matrix, projection: Projection, directions: Matrix) {
  const scores = project(rows, projection);
  return {
    rows: rows.rows,
    byDirection: columnSquares(scores),
    byFeature: columnSquares(multiply(scores, directions)),
  };
}
