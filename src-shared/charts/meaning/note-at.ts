import type { Figure } from '#shared/charts/figure';
import { formatNumber } from '#shared/charts/format';
import { pixelOf, valueAt, type Layout } from '#shared/charts/layout';
import type { Pixel } from '#shared/charts/zoom';
import { say } from '#shared/messages/say';
import { nearestOf } from '#shared/numeric/largest';

const ARROW_REACH = 24;

/** The cell of a heat map under a pixel, with the names of its column and its row. */
export function cellAt({ series: [cells] }: Figure, { x, y }: Layout, pixel: Pixel) {
  if (cells.kind !== 'cells' || !x.names || !y.names) return null;
  const [column, row] = [valueAt(x, pixel.x), valueAt(y, pixel.y)].map(Math.round);
  if (!(column in x.names && row in y.names)) return null;
  const value = cells.values[row * x.names.length + column];
  return { across: x.names[column], down: y.names[row], value };
}

/** What lies under a pixel, where a chart has no room to write it all. */
export function noteAt(figure: Figure, layout: Layout, pixel: Pixel): string | null {
  const cell = cellAt(figure, layout, pixel);
  if (cell) return say('pointed.cell', { ...cell, value: formatNumber(cell.value) });
  const top = figure.series[figure.series.length - 1];
  if (top.kind === 'line') {
    const pixels = top.x.map((x) => pixelOf(layout.x, x));
    const at = nearestOf(pixels, pixel.x);
    return say('pointed.curve', { place: String(top.x[at]), value: formatNumber(top.y[at]) });
  }
  if (top.kind !== 'segments' || !top.texts) return null;
  const distances = top.toX.map((x, at) =>
    Math.hypot(pixelOf(layout.x, x) - pixel.x, pixelOf(layout.y, top.toY[at]) - pixel.y),
  );
  const at = nearestOf(distances, 0);
  if (distances[at] > ARROW_REACH) return null;
  const [x, y] = [top.toX[at], top.toY[at]].map(formatNumber);
  return say('pointed.arrow', { name: top.texts[at], x, y });
}
