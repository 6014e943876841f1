import type { LineSeries, SegmentSeries } from '../figure';
import { pixelOf, type Box, type Layout } from '../lay-out';
import { sidesTowards } from './labels';
import { at, DASH, isInside, type Mark, type Scene } from './marks';

export const LINE_WIDTH = 1.6;
export const DOT_RADIUS = 2.5;
const ARROW_HEAD = { length: 8, halfWidth: 3 };

interface Point {
  x: number;
  y: number;
}

export function lineMarks(series: LineSeries, { layout, palette }: Scene): Mark[] {
  const colour = palette[series.colour];
  const points = pixelsOf(series.x, series.y, layout);
  const kept = thinned(points);
  let [d, pen] = ['', ''];
  for (let i = 1; i < kept.length; i++) {
    const piece = clipped(kept[i - 1], kept[i], layout.plot);
    if (!piece) continue;
    const [start, end] = piece.map(({ x, y }) => at(x, y));
    d += start === pen ? `L${end}` : `M${start}L${end}`;
    pen = end;
  }
  // A point between two gaps has no line to show it.
  const isAlone = (i: number) => !isKnown(points[i - 1]) && !isKnown(points[i + 1]);
  const dots = points
    .filter(({ x, y }, i) => (series.dots || isAlone(i)) && isInside(layout.plot, x, y))
    .map((point) => ({ ...point, colour }));
  const width = series.width ?? LINE_WIDTH;
  const radius = series.dots ? DOT_RADIUS : width;
  return [
    { kind: 'path', d, stroke: colour, width, dash: series.dashed ? DASH : undefined },
    { kind: 'stamps', shape: 'circle', radius, opacity: 1, points: dots },
  ];
}

export function segmentMarks(series: SegmentSeries, { layout, palette, labels }: Scene): Mark[] {
  const colour = palette[series.colour];
  const look = {
    colour: palette[series.colour === 'faint' ? 'muted' : 'ink'],
    halo: palette.surface,
  };
  const tips = pixelsOf(series.toX, series.toY, layout);
  let [shafts, heads] = ['', ''];
  pixelsOf(series.x, series.y, layout).forEach((tail, i) => {
    const piece = clipped(tail, tips[i], layout.plot);
    if (!piece) return;
    const [start, end] = piece;
    const [across, down] = [end.x - start.x, end.y - start.y];
    const length = Math.hypot(across, down);
    const hasHead = series.arrows && length > 0 && isInside(layout.plot, tips[i].x, tips[i].y);
    // The share of the arrow that its head takes. The shaft stops short, to leave the tip sharp.
    const head = hasHead ? Math.min(ARROW_HEAD.length / length, 0.6) : 0;
    const neck = { x: end.x - across * head, y: end.y - down * head };
    shafts += `M${at(start.x, start.y)}L${at(neck.x, neck.y)}`;
    if (hasHead) {
      const spread = (head * ARROW_HEAD.halfWidth) / ARROW_HEAD.length;
      const barb = (side: number) => at(neck.x - side * down, neck.y + side * across);
      heads += `M${at(end.x, end.y)}L${barb(spread)}L${barb(-spread)}z`;
    }
    const text = series.texts?.[i];
    if (text) labels.write(text, { ...end, gap: 3 }, sidesTowards(across, down), look);
  });
  const [width, dash] = [series.arrows ? 1.3 : 1, series.dashed ? DASH : undefined];
  return [
    { kind: 'path', d: shafts, stroke: colour, width, dash },
    { kind: 'path', d: heads, fill: colour },
  ];
}

function pixelsOf(x: number[], y: number[], layout: Layout): Point[] {
  return x.map((value, i) => ({ x: pixelOf(layout.x, value), y: pixelOf(layout.y, y[i]) }));
}

function isKnown(point: Point | undefined): boolean {
  return !!point && Number.isFinite(point.x + point.y);
}

/** Of a run of points in one column of pixels, only the ends and the extremes show. */
function thinned(points: Point[]): Point[] {
  const kept: Point[] = [];
  for (let first = 0, last = 0; first < points.length; first = ++last) {
    const column = isKnown(points[first]) ? Math.floor(points[first].x) : NaN;
    let [low, high] = [first, first];
    while (isKnown(points[last + 1]) && Math.floor(points[last + 1].x) === column) {
      last++;
      if (points[last].y < points[low].y) low = last;
      if (points[last].y > points[high].y) high = last;
    }
    const shown = new Set([first, Math.min(low, high), Math.max(low, high), last]);
    for (const i of shown) kept.push(points[i]);
  }
  return kept;
}

/** The part of a straight line that lies in the box, after Liang and Barsky. */
function clipped(from: Point, to: Point, box: Box): [Point, Point] | null {
  if (!isKnown(from) || !isKnown(to)) return null;
  if (isInside(box, from.x, from.y) && isInside(box, to.x, to.y)) return [from, to];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const xs = [(box.left - from.x) / across, (box.right - from.x) / across];
  const ys = [(box.top - from.y) / down, (box.bottom - from.y) / down];
  // Along an edge the division gives NaN, and that edge then sets no bound.
  const enters = Math.max(0, Math.min(...xs) || 0, Math.min(...ys) || 0);
  const leaves = Math.min(1, ...[Math.max(...xs), Math.max(...ys)].filter((t) => !Number.isNaN(t)));
  const along = (t: number) => ({ x: from.x + t * across, y: from.y + t * down });
  return enters < leaves ? [along(enters), along(leaves)] : null;
}
