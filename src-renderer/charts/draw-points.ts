import type { PointSeries } from '../../src-shared/figures/figure';
import { pixelOf, type Layout } from '../../src-shared/figures/lay-out';
import { SHAPE_PATHS } from '../../src-shared/figures/shapes';
import { themed } from './theme';

/**
 * Stamps one small picture for each point. chart.js would keep an element and fill a path for
 * each, which holds up the window at ten thousand.
 */
export function drawPoints(context: CanvasRenderingContext2D, series: PointSeries, layout: Layout) {
  const density = window.devicePixelRatio;
  const stamp = stampOf(series, density);
  const corner = (pixel: number) => Math.round(pixel * density - stamp.width / 2);
  context.save();
  context.resetTransform();
  series.x.forEach((x, i) => {
    context.drawImage(stamp, corner(pixelOf(layout.x, x)), corner(pixelOf(layout.y, series.y[i])));
  });
  context.restore();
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
