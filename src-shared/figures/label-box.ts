import type { Marker } from './figure';
import { FONT_SIZE, pixelOf, type Layout } from './lay-out';

const PADDING = { x: 5, y: 3 };
const GAP = 6;

/** Where a marker's label goes: to its right, on the side that the curve leaves free. */
export function labelBox(marker: Marker, layout: Layout, textWidth: number) {
  const [x, y] = [pixelOf(layout.x, marker.x), pixelOf(layout.y, marker.y)];
  const [width, height] = [textWidth + 2 * PADDING.x, FONT_SIZE + 2 * PADDING.y];
  const left = Math.min(x + GAP, layout.width - width);
  // Pushed left by the edge, the label also backs away from the curve that comes from there.
  const gap = GAP + (x + GAP - left) / 2;
  const top = marker.labelSide === 'above' ? y - gap - height : y + gap;
  return { left, top: Math.min(Math.max(top, 0), layout.y.from - height - 1), width, height };
}
