import { EigenvalueDecomposition, Matrix as Dense } from 'ml-matrix';
import type { Ellipse } from '#shared/diagnose/scores/ellipse';

const STEPS = 96;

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
