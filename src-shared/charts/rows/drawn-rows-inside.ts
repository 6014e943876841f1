import type { Figure } from '#shared/charts/figure';
import { insideTest, type Outline } from '#shared/numeric/outline';

export function drawnRowsInside({ series }: Figure, outline: Outline): number[] {
  const isInside = insideTest(outline);
  return series.flatMap((each) =>
    each.kind === 'points' ? each.rows.filter((_, i) => isInside(each.x[i], each.y[i])) : [],
  );
}
