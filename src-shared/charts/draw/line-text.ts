import type { LineSeries } from '#shared/charts/figure';
import { pixelOf } from '#shared/charts/layout';
import type { Scene } from './scene';

const SIDES = [
  [-1, -1],
  [-1, 1],
] as const;

export function writeLineText({ x, y, text, colour }: LineSeries, scene: Scene): void {
  const { layout, palette, labels } = scene;
  const look = { colour: palette[colour], halo: palette.surface };
  for (let i = x.length - 1; text && i >= 0; i--) {
    const place = { x: pixelOf(layout.x, x[i]), y: pixelOf(layout.y, y[i]), gap: 8 };
    if (labels.write(text, place, SIDES, look)) return;
  }
}
