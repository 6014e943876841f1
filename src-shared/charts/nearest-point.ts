import type { Figure, PointSeries } from './figure';
import { pixelOf, type Layout } from './layout';

export interface FoundPoint {
  series: PointSeries;
  index: number;
}

/** The point of a scatter that lies nearest to a pixel, if one is within `reach` pixels. */
export function nearestPoint(
  figure: Figure,
  layout: Layout,
  pixel: { x: number; y: number },
  reach: number,
): FoundPoint | null {
  let nearest: FoundPoint | null = null;
  let least = reach;
  for (const series of figure.series) {
    if (series.kind !== 'points') continue;
    series.x.forEach((x, index) => {
      const distance = Math.hypot(
        pixelOf(layout.x, x) - pixel.x,
        pixelOf(layout.y, series.y[index]) - pixel.y,
      );
      if (!(distance <= least)) return;
      least = distance;
      nearest = { series, index };
    });
  }
  return nearest;
}
