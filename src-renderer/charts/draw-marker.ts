import type { Marker } from '../../src-shared/figures/figure';
import { labelBox } from '../../src-shared/figures/label-box';
import { FONT_SIZE, pixelOf, type Layout } from '../../src-shared/figures/lay-out';
import { themed } from './theme';

const RADIUS = 5;

export function drawMarker(context: CanvasRenderingContext2D, marker: Marker, layout: Layout) {
  const [x, y] = [pixelOf(layout.x, marker.x), pixelOf(layout.y, marker.y)];
  const [colour, surface] = [themed(marker.colour), themed('surface')];
  context.save();

  context.strokeStyle = colour;
  context.setLineDash([3, 3]);
  context.beginPath();
  context.moveTo(x, layout.y.from);
  context.lineTo(x, y);
  context.stroke();

  context.setLineDash([]);
  context.lineWidth = 2;
  context.fillStyle = surface;
  context.beginPath();
  context.arc(x, y, RADIUS, 0, 2 * Math.PI);
  context.fill();
  context.stroke();

  context.font = `600 ${FONT_SIZE}px ${themed('font')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const box = labelBox(marker, layout, context.measureText(marker.label).width);
  context.fillStyle = themed('accent-wash');
  context.beginPath();
  context.roundRect(box.left, box.top, box.width, box.height, 4);
  context.fill();
  context.fillStyle = colour;
  context.fillText(marker.label, box.left + box.width / 2, box.top + box.height / 2 + 0.5);

  context.restore();
}
