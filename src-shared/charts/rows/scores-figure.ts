import type { Axis, Figure, LineSeries } from '#shared/charts/figure';
import { formatShare } from '#shared/charts/format';
import { extent, framed, type Framing } from '#shared/charts/framing';
import { isFlippedIn, nameIn, type Titles } from '#shared/decompose/component-name';
import type { Ellipse } from '#shared/diagnose/scores/ellipse';
import { say } from '#shared/messages/say';
import type { DrawnRows, ScorePoints } from '#shared/protocol/questions/reduce';
import { pointsAround } from './points-around';
import { groupColour, rowLayers } from './row-layers';

export interface ScoresOptions extends Framing {
  /** In the order of the groups. */
  ellipses?: (Ellipse | null)[];
  equalAxes?: boolean;
}

export function scoreTitle(component: number, share: number, titles: Titles): string {
  const isTold = titles.isRotated && !titles.componentNames?.at(component);
  return say(isTold ? 'rows.rotatedAxis' : 'figure.scores.axis', {
    name: nameIn(titles, component),
    share: formatShare(share),
  });
}

/** An axis of scores, but for its range. */
export function scoreAxis(component: number, share: number, titles: Titles) {
  const [title, isFlipped] = [scoreTitle(component, share, titles), isFlippedIn(titles, component)];
  return { title, isFlipped, unit: 'number', grid: true } satisfies Partial<Axis>;
}

/** `x` and `y` count components from 0. A lone component is drawn against the row number. */
export function scoresFigure(
  points: ScorePoints,
  { x, y }: { x: number; y: number },
  { ellipses = [], equalAxes = true, ...framing }: ScoresOptions = {},
): Figure {
  const isLone = x === y;
  const heights = isLone ? points.rows.map((row) => row + 1) : points.y;
  const outlines = ellipses.flatMap((each, group) => (each ? [ellipseSeries(each, group)] : []));
  const axisOf = (component: number, side: 'x' | 'y'): Axis => ({
    ...scoreAxis(component, points.shares[side === 'x' ? 0 : 1], points),
    ...extent(framed(points, points[side], framing), ...outlines.map((line) => line[side])),
  });
  const xAxis = axisOf(x, 'x');
  const yAxis = isLone ? rowAxis(heights) : axisOf(y, 'y');
  const layers = rowLayers(points, { x: points.x, y: heights });
  return {
    id: 'scores',
    title: say('figure.scores.title'),
    description: say('figure.scores.description', {
      count: points.rows.length,
      x: xAxis.title,
      y: yAxis.title,
    }),
    x: xAxis,
    y: yAxis,
    equalScales: equalAxes && !isLone,
    ...layers,
    series: [...layers.series, ...outlines],
    markers: [],
  };
}

export function rowAxis(numbers: Float64Array): Axis {
  return { title: say('figure.scores.row'), unit: 'count', grid: true, ...extent(numbers) };
}

function ellipseSeries(ellipse: Ellipse, group: number): LineSeries {
  const look = { colour: groupColour(group), dots: false, width: 1.4 };
  return { kind: 'line', name: '', ...look, ...pointsAround(ellipse) };
}

/** Apart from the figure, so that a change of k need not draw the points again. */
export function keptCaption({ x, y }: { x: number; y: number }, k: number, titles: Titles): string {
  const [first, last] = [Math.min(x, y), Math.max(x, y)];
  const names = { first: nameIn(titles, first), last: nameIn(titles, last), k };
  const kept = last < k ? 'both' : first < k ? 'first' : 'neither';
  return say(`figure.scores.kept.${x === y ? 'lone' : kept}`, names);
}

export const isSampled = ({ rows, total }: DrawnRows): boolean => total > rows.length;

/** Null when every row with scores is drawn. */
export function sampleCaption(drawn: DrawnRows): string | null {
  const { rows, total } = drawn;
  return isSampled(drawn) ? say('figure.scores.sampled', { count: rows.length, total }) : null;
}
