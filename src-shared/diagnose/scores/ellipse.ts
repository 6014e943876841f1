import type { Moments } from '#shared/decompose/moments';
import { meansOf, rowCountOf } from '#shared/numeric/column-stats';

const COVERAGE = 0.95;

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
