import { Chart } from 'chart.js';
import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { FigureCanvas, type Surface } from './figure-canvas';
import { captionMarks, headingMarks, MARGIN } from './heading';

/** A whole figure as a file shows it, on a surface that is made once its size is known. */
export function drawSheet<Made extends Surface>(
  figure: Figure,
  wanted: Size,
  surfaceOf: (size: Size) => Made,
  density = 1,
) {
  const { width } = wanted;
  const heading = headingMarks(figure, width - 2 * MARGIN, LIGHT_PALETTE);
  // A very long legend makes the sheet higher, and does not squeeze the plot to nothing.
  const foot = Math.ceil(Math.max(wanted.height - MARGIN, heading.bottom + wanted.height / 2));
  const captions = captionMarks(figure, width - 2 * MARGIN, foot, LIGHT_PALETTE);
  const height = captions.bottom + MARGIN;
  const surface = surfaceOf({ width, height });
  const canvas = new FigureCanvas(surface, density);
  const frame = { left: MARGIN, right: MARGIN, top: heading.bottom, bottom: height - foot };
  const layout = canvas.draw(figure, LIGHT_PALETTE, frame);
  surface.paint([...heading.marks, ...captions.marks]);
  // Destroying a chart wipes its canvas, so it is only struck from the list that would keep it alive.
  Reflect.deleteProperty(Chart.instances, canvas.chart.id);
  return { surface, layout };
}
