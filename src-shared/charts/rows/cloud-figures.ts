import type { Axis, Figure, SegmentSeries } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import { formatNumber } from '#shared/charts/format';
import { framed, spanOf, type Framing } from '#shared/charts/framing';
import { nameIn } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { say } from '#shared/messages/say';
import type { Plane, ScoreCloud } from '#shared/protocol/questions/rows';
import { rowLayers } from './row-layers';
import { scoresFigure, scoreTitle } from './scores-figure';

/** In radians: about the upright axis, and then towards the viewer. */
export interface Angles {
  turn: number;
  tilt: number;
}

export const FIRST_ANGLES: Angles = { turn: -0.6, tilt: 0.35 };

export function flatPlane({ x, y }: { x: number; y: number }): Plane {
  return [
    { component: x, origin: 0, across: 1, up: 0 },
    { component: y, origin: 0, across: 0, up: 1 },
  ];
}

/** In the small plots of a matrix, points of the usual size would hide each other. */
const SMALL_POINTS = 0.65;

/** The lower triangle of all pairs, whose columns and rows each share a scale. */
export function scatterMatrix(cloud: ScoreCloud, framing: Framing): Figure[][] {
  const { scores, shares } = cloud;
  const cell = (x: number, y: number): Figure => {
    const points = { ...cloud, x: scores[x], y: scores[y] };
    const figure = scoresFigure(
      { ...points, shares: [shares[x], shares[y]] },
      { x, y },
      { ...framing, equalAxes: false },
    );
    const series = figure.series.map((each) =>
      each.kind === 'points' ? { ...each, radius: each.radius * SMALL_POINTS } : each,
    );
    return { ...figure, series };
  };
  return firstComponents(scores.length)
    .slice(1)
    .map((y) => firstComponents(y).map((x) => cell(x, y)));
}

/** A row's scores, for its tooltip. */
export function scoreFacts(cloud: ScoreCloud, row: number): [name: string, value: string][] {
  const at = cloud.rows.indexOf(row);
  return cloud.scores.map((scores, j) => [nameIn(cloud, j), formatNumber(scores[at])]);
}

/** The first three components seen without perspective. Unturned, it is PC1 across and PC2 up. */
export function turnedPlane(cloud: ScoreCloud, { turn, tilt }: Angles, framing: Framing): Plane {
  const { sin, cos } = Math;
  const across = [cos(turn), 0, sin(turn)];
  const up = [sin(tilt) * sin(turn), cos(tilt), -sin(tilt) * cos(turn)];
  return [0, 1, 2].map((component) => {
    const scores = framed(cloud, cloud.scores[component], framing);
    const origin = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    return { component, origin, across: across[component], up: up[component] };
  });
}

/** The scores themselves: where a point is drawn depends on the angle, and means nothing. */
export function cloudTable(cloud: ScoreCloud, count = cloud.scores.length): FigureTable {
  const { series } = rowLayers(cloud, { x: cloud.scores[0], y: cloud.scores[1] });
  const places = new Map(Array.from(cloud.rows, (row, at) => [row, at]));
  return {
    headings: [say('figure.table.series'), say('figure.scores.row'), ...axisTitles(cloud, count)],
    rows: series.flatMap(({ name, rows }) =>
      rows.map((row) => [
        name,
        row + 1,
        ...cloud.scores.slice(0, count).map((scores) => scores[places.get(row) ?? NaN]),
      ]),
    ),
  };
}

const axisTitles = (cloud: ScoreCloud, count: number): string[] =>
  firstComponents(count).map((component) => scoreTitle(component, cloud.shares[component], cloud));

export function spaceFigure(cloud: ScoreCloud, plane: Plane, framing: Framing): Figure {
  const centred = plane.map(({ component, origin }) =>
    cloud.scores[component].map((score) => score - origin),
  );
  const along = (side: 'across' | 'up') =>
    cloud.rows.map((_, i) => plane.reduce((sum, axis, j) => sum + axis[side] * centred[j][i], 0));
  // The same for every angle, so that turning does not change the scale.
  const distances = cloud.rows.map((_, i) => Math.hypot(...centred.map((scores) => scores[i])));
  const reach = spanOf(framed(cloud, distances, framing)).max;
  const axis: Axis = {
    title: '',
    unit: 'number',
    hidden: true,
    min: -reach * 1.04,
    max: reach * 1.04,
  };

  const titles = axisTitles(cloud, plane.length);
  const ends = (side: 'across' | 'up', share: number) =>
    plane.map((each) => each[side] * reach * share);
  const arrows: SegmentSeries = {
    kind: 'segments',
    name: '',
    colour: 'muted',
    ...{ x: ends('across', -0.9), y: ends('up', -0.9) },
    ...{ toX: ends('across', 0.9), toY: ends('up', 0.9) },
    arrows: true,
    texts: titles,
  };
  const layers = rowLayers(cloud, { x: along('across'), y: along('up') });
  return {
    id: 'scores-in-space',
    title: say('figure.scores.title'),
    description: say('rows.space.description', { count: cloud.rows.length, axes: titles }),
    x: axis,
    y: axis,
    equalScales: true,
    ...layers,
    series: [arrows, ...layers.series],
    markers: [],
  };
}
