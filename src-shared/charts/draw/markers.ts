import type { Marker } from '#shared/charts/figure';
import { pixelOf, type Box } from '#shared/charts/layout';
import { mix } from '#shared/charts/palette';
import { shapePath } from '#shared/charts/shapes';
import { textWidth } from '#shared/charts/text-width';
import { clamp } from '#shared/numeric/clamp';
import { boxAround } from './boxes';
import { at, boxPath, isInside, type Mark } from './marks';
import type { Scene } from './scene';

const RADIUS = 5;
const GAP = 6;
const LABEL = { height: 17, padding: 5, boldness: 1.03 };
const MOST_STEPS = 8;

type PlacedMarker = Marker & { pixel: { x: number; y: number } };

/** The lines go under the plot's texts, and the rest over them. */
export function markerMarks(scene: Scene): Record<'under' | 'over', Mark[]> {
  const { figure, layout, palette, labels } = scene;
  const markers = figure.markers
    .map((marker) => ({
      ...marker,
      pixel: { x: pixelOf(layout.x, marker.x), y: pixelOf(layout.y, marker.y) },
    }))
    .filter(({ pixel }) => isInside(layout.plot, pixel.x, pixel.y))
    // Labels go to the right, so from that side each can step clear of those before it.
    .sort((a, b) => b.pixel.x - a.pixel.x);
  for (const { x, y } of markers.map(({ pixel }) => pixel)) {
    labels.reserve(boxAround(x, y, RADIUS));
    labels.unnamed.add({ left: x - 1, right: x + 1, top: y, bottom: layout.plot.bottom });
  }

  const [lines, rings, tags]: Mark[][] = [[], [], []];
  for (const marker of markers) {
    const { x, y } = marker.pixel;
    const stroke = palette[marker.colour];
    const ring = `M${at(x, y)}${shapePath('circle', RADIUS)}`;
    lines.push({
      kind: 'path',
      d: `M${at(x, layout.plot.bottom)}L${at(x, y)}`,
      stroke,
      dash: [3, 3],
    });
    rings.push({ kind: 'path', d: ring, stroke, width: 2, fill: palette.surface });
    if (!marker.label) continue;

    const box = labelBox(marker, scene);
    if (!box) {
      labels.missed++;
      continue;
    }
    labels.reserve({ ...box, top: box.top - 1, bottom: box.bottom + 1 });
    const nearest = { x: clamp(x, box.left + 2, box.right - 2), y: clamp(y, box.top, box.bottom) };
    if (Math.hypot(nearest.x - x, nearest.y - y) > 3 * GAP) {
      lines.push({ kind: 'path', d: `M${at(x, y)}L${at(nearest.x, nearest.y)}`, stroke });
    }
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    tags.push(
      { kind: 'path', d: boxPath(box, 4), fill: mix(palette.surface, stroke, 0.1) },
      { kind: 'text', text: marker.label, ...middle, anchor: 'middle', colour: stroke, bold: true },
    );
  }
  return { under: lines, over: [...rings, ...tags] };
}

/** To the right, on the side that the curve leaves free, and further out until there is room. */
function labelBox(
  { pixel, label, labelSide }: PlacedMarker,
  { layout, labels }: Scene,
): Box | undefined {
  const width = textWidth(label) * LABEL.boldness + 2 * LABEL.padding;
  const right = Math.min(pixel.x + GAP, layout.plot.right - width);
  const boxes = (way: number, left: number) =>
    Array.from({ length: MOST_STEPS }, (_, step) => {
      // Pushed left by the edge, the label also backs away from the curve that comes from there.
      const gap = GAP + Math.min(pixel.x + GAP - left, 30) / 2 + step * (LABEL.height + 2);
      const wanted = way < 0 ? pixel.y - gap - LABEL.height : pixel.y + gap;
      const top = clamp(wanted, layout.plot.top - GAP, layout.plot.bottom - LABEL.height - 1);
      return { left, top, right: left + width, bottom: top + LABEL.height };
    });
  const way = labelSide === 'above' ? -1 : 1;
  const choices = [right, Math.min(pixel.x - GAP, right) - width]
    .map((left) => Math.max(left, 0))
    .flatMap((left) => [...boxes(way, left), ...boxes(-way, left)]);
  return choices.find((box) => labels.isFree(box));
}
