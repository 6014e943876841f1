import type { Marker } from '../../src-shared/figures/figure';
import { FONT_SIZE, pixelOf, type Layout } from '../../src-shared/figures/lay-out';
import { themed } from './theme';

const RADIUS = 5;
const LABEL_OFFSET = { x: 9, y: 15 };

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
  context.textBaseline = 'middle';
  const width = context.measureText(marker.label).width;
  const fitsRight = x + LABEL_OFFSET.x + width <= layout.width;
  const left = fitsRight ? x + LABEL_OFFSET.x : x - LABEL_OFFSET.x - width;
  const wanted = marker.labelSide === 'above' ? y - LABEL_OFFSET.y : y + LABEL_OFFSET.y;
  const middle = Math.min(Math.max(wanted, FONT_SIZE / 2), layout.y.from - FONT_SIZE);
  // A halo keeps the label readable where it crosses a line or a bar.
  context.strokeStyle = surface;
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeText(marker.label, left, middle);
  context.fillStyle = colour;
  context.fillText(marker.label, left, middle);

  context.restore();
}
