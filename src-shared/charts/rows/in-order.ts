import type { Axis, Figure, LineSeries, PointSeries } from '#shared/charts/figure';
import { extent, framed, type Framing } from '#shared/charts/framing';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { DrawnRows } from '#shared/protocol/questions/reduce';
import type { ScoreCloud } from '#shared/protocol/questions/rows';
import type { LabelScale } from '#shared/table/columns/label-scale';
import { labelAxis } from './label-axis';
import { rowLayers } from './row-layers';
import { isSampled, rowAxis, scoreAxis } from './scores-figure';
import { somePoints } from './some-points';

/** Where rows stand along an axis: at their value of a label, or else at their number. */
export interface Ordering {
  label: LabelScale | null;
  placeOf: (row: number) => number;
}

export const BY_NUMBER: Ordering = { label: null, placeOf: (row) => row + 1 };

/** `label` has a value for each of the rows. */
export function orderingBy(label: LabelScale, rows: readonly number[]): Ordering {
  const places = new Map(rows.map((row, at) => [row, label.values[at]]));
  return { label, placeOf: (row) => places.get(row) ?? NaN };
}

/** Beyond this, large points would hide the line that joins them. Outliers stay large. */
const MANY = { rows: 300, radius: 1.7 };

/** Only a series has a line: with a sample, or with rows that share a place, it would mislead. */
function lineThrough(drawn: DrawnRows, x: Float64Array, y: Float64Array): LineSeries[] {
  const placed = [...x.keys()].filter((at) => !Number.isNaN(x[at])).sort((a, b) => x[a] - x[b]);
  const [xs, ys] = [x, y].map((all) => placed.map((at) => all[at]));
  if (isSampled(drawn) || new Set(xs).size < xs.length) return [];
  return [
    {
      kind: 'line',
      name: '',
      colour: 'other',
      dots: false,
      width: 0.7,
      x: xs,
      y: ys,
      isEmphasis: true,
    },
  ];
}

/** Rows at these heights along their order: the horizontal axis, the series and their legend. */
export function rowsInOrder(
  drawn: DrawnRows,
  heights: Float64Array,
  { label, placeOf }: Ordering,
  { looks, ...framing }: Framing & { looks?: Parameters<typeof rowLayers>[2] },
) {
  const places = drawn.rows.map(placeOf);
  const inFrame = framed(drawn, places, framing);
  const x: Axis = label ? labelAxis(label, inFrame) : rowAxis(inFrame);
  const { series, ...legend } = rowLayers(drawn, { x: places, y: heights }, looks);
  const isSmall = ({ colour }: PointSeries) => places.length > MANY.rows && colour !== 'problem';
  const points = series.map((each) => ({
    ...somePoints(each, (at) => !Number.isNaN(each.x[at])),
    radius: isSmall(each) ? MANY.radius : each.radius,
  }));
  return { x, ...legend, line: lineThrough(drawn, places, heights), points };
}

export function scoresInOrder(
  cloud: ScoreCloud,
  component: number,
  ordering: Ordering,
  framing: Framing,
): Figure {
  const scores = cloud.scores[component];
  const { line, points, ...rest } = rowsInOrder(cloud, scores, ordering, framing);
  const axis = scoreAxis(component, cloud.shares[component], cloud);
  return {
    id: 'scores-in-order',
    title: say('order.title', { name: nameIn(cloud, component), by: rest.x.title }),
    description: say('figure.scores.description', {
      count: scores.length,
      x: rest.x.title,
      y: axis.title,
    }),
    ...rest,
    y: { ...axis, ...extent(framed(cloud, scores, framing)) },
    series: [...line, ...points],
    markers: [],
  };
}
