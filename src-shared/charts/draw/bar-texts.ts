import type { BarSeries } from '#shared/charts/figure';
import { pixelOf } from '#shared/charts/layout';
import { textColourOn } from '#shared/charts/palette';
import { LINE_HEIGHT, textWidth } from '#shared/charts/text-width';
import type { Scene } from './scene';

/** Writes at the end of each lying bar, or where the plot ends there, inside it or at its foot. */
export function writeBarTexts(series: BarSeries, { layout, palette, labels }: Scene): void {
  // In a row of thin bars, nobody could tell which one a text belongs to.
  if (Math.abs(pixelOf(layout.y, 1) - pixelOf(layout.y, 0)) < LINE_HEIGHT - 1) return;
  const base = pixelOf(layout.x, 0);
  series.texts?.forEach((text, i) => {
    const [end, y] = [pixelOf(layout.x, series.x[i]), pixelOf(layout.y, series.y[i])];
    const outwards = Math.sign(end - base) || 1;
    const write = (x: number, way: number, colour = palette.muted) =>
      labels.write(text, { x, y, gap: 3 }, [[way, 0]], { colour });
    if (write(end, outwards)) return;
    if (Math.abs(end - base) <= textWidth(text) + 6) write(base, -outwards);
    else write(end, -outwards, textColourOn(palette[series.colour], palette));
  });
}
