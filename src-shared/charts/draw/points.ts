import type { PointSeries, Series } from '#shared/charts/figure';
import { pixelOf } from '#shared/charts/layout';
import { colouring } from '#shared/charts/ramp';
import { isInside, type StampsMark } from './marks';
import type { Scene } from './scene';

const MOST_TURNS = 20;
const POINTS_PER_TURN = 25;

/** Groups that look equally strong are peers. A highlight or a faded group keeps its layer. */
export function arePeers(a: Series, b: Series): boolean {
  if (a.kind !== 'points' || b.kind !== 'points') return false;
  const areGroups = [a, b].every(({ name, colour }) => name && colour !== 'faint');
  return areGroups && a.radius === b.radius && a.opacity === b.opacity;
}

/** The peers take turns, or the last would bury the others. */
export function pointMarks(peers: PointSeries[], scene: Scene): StampsMark[] {
  const marks = peers.map((series) => stampsOf(series, scene));
  if (marks.length === 1) return marks;
  const most = Math.max(...marks.map(({ points }) => points.length));
  const turns = Math.min(Math.ceil(most / POINTS_PER_TURN), MOST_TURNS);
  return Array.from({ length: turns }, (_, turn) =>
    marks.map((mark) => ({ ...mark, points: mark.points.filter((_, i) => i % turns === turn) })),
  ).flat();
}

function stampsOf(series: PointSeries, scene: Scene): StampsMark {
  const { figure, layout, palette, shades, labels } = scene;
  const { shape, radius, opacity, values, texts } = series;
  const colourOf = colouring(figure.ramp, shades, palette[series.colour]);
  const look = { colour: palette.ink, halo: palette.surface };
  const points: StampsMark['points'] = [];
  series.x.forEach((value, i) => {
    const [x, y] = [pixelOf(layout.x, value), pixelOf(layout.y, series.y[i])];
    if (!isInside(layout.plot, x, y)) return;
    points.push({ x, y, colour: colourOf(values?.[i] ?? NaN) });
    if (texts) labels.namePoint(texts[i], { x, y, gap: radius + 2 }, look);
  });
  return { kind: 'stamps', shape, radius, opacity, points };
}
