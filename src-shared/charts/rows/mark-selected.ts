import type { Figure, PointSeries } from '#shared/charts/figure';
import { hasRow, type RowSet } from '#shared/table/row-set';
import { somePoints } from './some-points';

/** More rings than this would hide what they mark. */
const MOST_RINGS = 40;
const FADE = 0.3;

/** A few selected rows are ringed. Many grow, and the rest fade. */
export function markSelected(figure: Figure, selected: RowSet): Figure {
  const isSelected = ({ rows }: PointSeries, i: number) =>
    i < rows.length && hasRow(selected, rows[i]);
  const chosen = figure.series
    .filter((each) => each.kind === 'points')
    .map((each) => ({ ...somePoints(each, (i) => isSelected(each, i)), opacity: 1 }))
    .filter(({ rows }) => rows.length > 0);
  const isFew = chosen.reduce((count, { rows }) => count + rows.length, 0) <= MOST_RINGS;
  const rest = figure.series.map((each) =>
    each.kind === 'points' && each.rows.length > 0
      ? {
          ...somePoints(each, (i) => !isSelected(each, i)),
          opacity: each.opacity * (isFew ? 1 : FADE),
        }
      : each,
  );
  const marked = isFew
    ? [...chosen.map(ringsAround), ...chosen.map((each) => ({ ...each, texts: [] }))]
    : chosen.map((each) => ({ ...each, radius: each.radius * 1.15 }));
  return { ...figure, series: [...rest, ...marked] };
}

function ringsAround({ x, y, radius, texts }: PointSeries): PointSeries {
  const look = { shape: 'ring', colour: 'ink', radius: radius + 3.5, opacity: 0.85 } as const;
  return { kind: 'points', name: '', x, y, rows: [], texts, isEmphasis: true, ...look };
}
