import type { Figure } from '../figure';
import { layOut } from '../lay-out';
import { LIGHT_PALETTE } from '../palette';
import { axisMarks } from './axes';
import { drawPlot } from './draw-plot';
import { captionMarks, headingMarks } from './heading';

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 12;

/** A whole figure as a file shows it, in parts that each have an origin of their own. */
export function drawSheet(figure: Figure, { width, height }: Size) {
  const inner = width - 2 * MARGIN;
  const heading = headingMarks(figure, inner, LIGHT_PALETTE);
  // A very long legend makes the sheet higher, and does not squeeze the plot to nothing.
  const layout = layOut(figure, inner, Math.max(height - 2 * MARGIN - heading.height, height / 2));
  const { series, notes } = drawPlot(figure, layout, LIGHT_PALETTE);
  const plot = [...axisMarks(layout, LIGHT_PALETTE), ...series, ...notes];
  const captions = captionMarks(figure, inner, LIGHT_PALETTE);
  return {
    width,
    height: Math.ceil(2 * MARGIN + heading.height + layout.height + captions.height),
    background: LIGHT_PALETTE.surface,
    layout,
    parts: [
      { left: MARGIN, top: MARGIN, marks: heading.marks },
      { left: MARGIN, top: MARGIN + heading.height, marks: plot },
      { left: MARGIN, top: MARGIN + heading.height + layout.height, marks: captions.marks },
    ],
  };
}
