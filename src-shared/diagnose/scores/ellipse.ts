import { EigenvalueDecomposition, Matrix as Dense } from 'ml-matrix';
import type { Moments } from '#shared/decompose/moments';
import { meansOf, rowCountOf } from '#shared/numeric/column-stats';

const COVERAGE = 0.95;
const STEPS = 96;

/** The points whose squared Mahalanobis distance from the centre is `reach`. */
export interface Ellipse {
  rows: number;
  centre: [x: number, y: number];
  covariance: [xx: number, xy: number, yy: number];
  reach: number;
}

/** Where about 95% of a normal group's rows lie, from the moments of two scores. */
export function ellipseOf({ stats, scatter }: Moments): Ellipse | null {
  const rows = rowCountOf(stats);
  if (rows < 3) return null;
  const [x, y] = meansOf(stats);
  const [xx, xy, , yy] = scatter.values.map((sum) => sum / (rows - 1));
  // 2·F⁻¹(2, n − 1), which has a closed form.
  const reach = (rows - 1) * Math.expm1((-2 * Math.log1p(-COVERAGE)) / (rows - 1));
  return { rows, centre: [x, y], covariance: [xx, xy, yy], reach };
}

/** A circle, stretched along the covariance's own axes. The last point is the first. */
export function pointsAround({ centre, covariance: [xx, xy, yy], reach }: Ellipse) {
  const axes = new EigenvalueDecomposition(
    [
      [xx, xy],
      [xy, yy],
    ],
    { assumeSymmetric: true },
  );
  const radii = axes.realEigenvalues.map((variance) => Math.sqrt(Math.max(variance, 0) * reach));
  const angles = Array.from({ length: STEPS + 1 }, (_, step) => (2 * Math.PI * step) / STEPS);
  const circle = new Dense([angles.map(Math.cos), angles.map(Math.sin)]);
  const [x, y] = axes.eigenvectorMatrix
    .mmul(circle.mulColumnVector(radii))
    .addColumnVector(centre)
    .to2DArray();
  return { x, y };
}
