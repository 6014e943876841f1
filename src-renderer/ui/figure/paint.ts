import {
  at,
  BASELINE,
  HALO_WIDTH,
  type Mark,
  type PathMark,
  type StampsMark,
  type TextMark,
} from '#shared/charts/draw/marks';
import { FONT_FAMILY } from '#shared/charts/palette';
import { shapePath } from '#shared/charts/shapes';
import { FONT_SIZE } from '#shared/charts/text-width';
import { paintGrid, paintManyStamps, type Context } from './paint-pixels';

/** Filling a path for each of more than these would hold up a zoom. */
const MOST_AS_PATHS = 600;

export function surfaceOn(canvas: { getContext(id: '2d', options: object): Context | null }) {
  // Clouds of points are blended into pixels that are read back.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The picture could not be drawn.');
  return { context, paint: (marks: Mark[]) => paint(context, marks) };
}

function paint(context: Context, marks: Mark[]): void {
  let stamps: StampsMark[] = [];
  marks.forEach((mark, i) => {
    context.save();
    if (mark.kind === 'path') paintPath(context, mark);
    else if (mark.kind === 'text') paintText(context, mark);
    else if (mark.kind === 'grid') paintGrid(context, mark);
    else if (stamps.push(mark) && marks[i + 1]?.kind !== 'stamps') {
      paintStamps(context, stamps);
      stamps = [];
    }
    context.restore();
  });
}

function paintPath(context: Context, { d, fill, stroke, width, dash }: PathMark) {
  const path = new Path2D(d);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (!stroke) return;
  Object.assign(context, { strokeStyle: stroke, lineWidth: width ?? 1, lineJoin: 'bevel' });
  context.setLineDash(dash ?? []);
  context.stroke(path);
}

function paintText(context: Context, mark: TextMark) {
  const { text, x, y, size = FONT_SIZE, anchor, halo } = mark;
  context.font = `${mark.bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;
  context.textAlign = anchor === 'middle' ? 'center' : anchor;
  context.textBaseline = 'alphabetic';
  if (halo) {
    Object.assign(context, { strokeStyle: halo, lineWidth: HALO_WIDTH, lineJoin: 'round' });
    context.strokeText(text, x, y + size * BASELINE);
  }
  context.fillStyle = mark.colour;
  context.fillText(text, x, y + size * BASELINE);
}

function paintStamps(context: Context, marks: StampsMark[]) {
  const count = marks.reduce((sum, { points }) => sum + points.length, 0);
  if (count > MOST_AS_PATHS) return paintManyStamps(context, marks);
  for (const { shape, radius, opacity, points } of marks) {
    const outline = shapePath(shape, radius);
    context.globalAlpha = opacity;
    for (const { x, y, colour } of points) {
      context.fillStyle = colour;
      context.fill(new Path2D(`M${at(x, y)}${outline}`));
    }
  }
}
