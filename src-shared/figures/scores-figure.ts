import { say } from '../messages/say';
import { componentName } from '../pca/component-name';
import type { ScorePoints } from '../questions/reduce';
import { GROUP_COLOURS, type Axis, type Figure, type PointSeries } from './figure';
import { formatShare } from './format';
import { GROUP_SHAPES } from './shapes';

const PADDING = 0.05;

/** `x` and `y` count components from 0. A lone component is drawn against the row number. */
export function scoresFigure(points: ScorePoints, { x, y }: { x: number; y: number }): Figure {
  const isLone = x === y;
  const heights = isLone ? points.rows.map((row) => row + 1) : points.y;
  const scoreAxis = (component: number, share: number, values: Float64Array): Axis => ({
    title: say('figure.scores.axis', {
      name: componentName(component),
      share: formatShare(share),
    }),
    unit: 'number',
    grid: true,
    ...extent(values),
  });
  const xAxis = scoreAxis(x, points.shares[0], points.x);
  const yAxis: Axis = isLone
    ? { title: say('figure.scores.row'), unit: 'count', grid: true, ...extent(heights) }
    : scoreAxis(y, points.shares[1], heights);
  return {
    title: say('figure.scores.title'),
    description: say('figure.scores.description', {
      count: points.rows.length,
      x: xAxis.title,
      y: yAxis.title,
    }),
    x: xAxis,
    y: yAxis,
    equalScales: !isLone,
    series: seriesByGroup(points, heights),
    markers: [],
    legend: points.groups !== null,
  };
}

/** Apart from the figure, so that a change of k need not draw the points again. */
export function keptCaption({ x, y }: { x: number; y: number }, k: number): string {
  const [first, last] = [Math.min(x, y), Math.max(x, y)];
  const names = { first: componentName(first), last: componentName(last), k };
  const kept = last < k ? 'both' : first < k ? 'first' : 'neither';
  return say(`figure.scores.kept.${x === y ? 'lone' : kept}`, names);
}

/** Null when every row with scores is drawn. */
export function sampleCaption({ rows, total }: ScorePoints): string | null {
  return total > rows.length ? say('figure.scores.sampled', { count: rows.length, total }) : null;
}

function seriesByGroup({ rows, x, groups }: ScorePoints, heights: Float64Array): PointSeries[] {
  const emptySeries = (name: string, group: number): PointSeries => ({
    kind: 'points',
    name,
    // The two lists have no common factor in their lengths, so pairs are slow to repeat.
    colour: GROUP_COLOURS[group % GROUP_COLOURS.length],
    shape: GROUP_SHAPES[group % GROUP_SHAPES.length],
    ...pointStyle(rows.length),
    x: [],
    y: [],
    rows: [],
  });
  const named = (groups?.names ?? [say('figure.scores.rows')]).map((name, group) =>
    emptySeries(name || say('figure.scores.blank'), group),
  );
  const other: PointSeries = {
    ...emptySeries(say('figure.scores.other'), 0),
    colour: 'other',
    shape: 'ring',
  };
  rows.forEach((row, i) => {
    const code = groups?.codes[i] ?? 0;
    const series = code < 0 ? other : named[code];
    series.x.push(x[i]);
    series.y.push(heights[i]);
    series.rows.push(row);
  });
  return [...named, other].filter((series) => series.rows.length > 0);
}

function pointStyle(count: number) {
  if (count <= 100) return { radius: 4, opacity: 0.9 };
  return count <= 2000 ? { radius: 2.8, opacity: 0.7 } : { radius: 1.8, opacity: 0.5 };
}

function extent(values: Float64Array) {
  const min = values.reduce((a, b) => Math.min(a, b), Infinity);
  const max = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const padding = (max - min || Math.abs(max) || 1) * PADDING;
  return { min: min - padding, max: max + padding };
}
