import type { LineSeries } from '#shared/charts/figure';
import { pixelOf } from '#shared/charts/layout';
import { textWidth } from '#shared/charts/text-width';
import type { Scene } from './scene';

/** Writes just above the line, as near its end as there is room. */
export function writeLineText({ x, y, text, colour }: LineSeries, scene: Scene): void {
  if (!text) return;
  const { layout, palette, labels } = scene;
  const look = { colour: palette[colour], halo: palette.surface };
  const points = x.map((at, i) => ({ x: pixelOf(layout.x, at), y: pixelOf(layout.y, y[i]) }));
  const width = textWidth(text);
  const spots = points.map((end) => {
    const under = points.filter((point) => point.x <= end.x && point.x > end.x - width);
    return { x: end.x, y: Math.min(...under.map((point) => point.y)), gap: 5 };
  });
  labels.writeAlong(text, spots.reverse(), [-1, -1], look);
}
