import type { PointSeries } from '../../src-shared/figures/figure';
import { pixelOf, type Layout } from '../../src-shared/figures/lay-out';
import { SHAPE_PATHS } from '../../src-shared/figures/shapes';
import { themed } from './theme';

/** Some tens of milliseconds of drawing on a slow machine without a graphics card. */
const POINTS_PER_FRAME = 2500;

/**
 * Stamps one small picture for each point, and spreads many points over a few frames. chart.js
 * would keep an element and fill a path for each, which holds up the window at ten thousand.
 * Returns the function that stops the drawing.
 */
export function drawPoints(context: CanvasRenderingContext2D, all: PointSeries[], layout: Layout) {
  const density = window.devicePixelRatio;
  const points = all.flatMap((series) => {
    const stamp = stampOf(series, density);
    const corner = (pixel: number) => Math.round(pixel * density - stamp.width / 2);
    return series.x.map((x, i) => ({
      stamp,
      left: corner(pixelOf(layout.x, x)),
      top: corner(pixelOf(layout.y, series.y[i])),
      turn: i / series.x.length,
    }));
  });
  // The groups take turns, or the last would bury the others.
  points.sort((a, b) => a.turn - b.turn);

  let frame = 0;
  function drawSome() {
    context.save();
    context.resetTransform();
    for (const { stamp, left, top } of points.splice(0, POINTS_PER_FRAME)) {
      context.drawImage(stamp, left, top);
    }
    context.restore();
    if (points.length > 0) frame = requestAnimationFrame(drawSome);
  }
  drawSome();
  return () => cancelAnimationFrame(frame);
}

function stampOf({ shape, colour, radius, opacity }: PointSeries, density: number): ImageBitmap {
  const scale = radius * density;
  const half = Math.ceil(scale * 1.5);
  const canvas = new OffscreenCanvas(2 * half, 2 * half);
  const context = canvas.getContext('2d');
  if (context) {
    context.setTransform(scale, 0, 0, scale, half, half);
    context.globalAlpha = opacity;
    context.fillStyle = themed(colour);
    context.fill(new Path2D(SHAPE_PATHS[shape]));
  }
  return canvas.transferToImageBitmap();
}
