import type { SegmentSeries } from '#shared/charts/figure';
import { pixelOf, type Layout } from '#shared/charts/layout';
import { boxAround } from './boxes';
import { sidesTowards } from './labels';
import { at, clipped, DASH, isInside, type Mark, type Point } from './marks';
import type { Scene } from './scene';

const ARROW_HEAD = { length: 8, halfWidth: 3 };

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
    // A level line, such as a limit, would strike a name through.
    if (down === 0)
      labels.unnamed.add(boxAround(start.x + across / 2, end.y, Math.abs(across) / 2, 0.5));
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
    if (text && !labels.write(text, { ...end, gap: 3 }, sidesTowards(across, down), look))
      labels.missed++;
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
