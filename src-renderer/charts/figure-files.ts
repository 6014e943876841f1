import { drawSheet, type Size } from '../../src-shared/figures/draw/draw-sheet';
import type { Figure } from '../../src-shared/figures/figure';
import { figureAsSvg } from '../../src-shared/figures/figure-as-svg';
import { onItsOwn } from '../../src-shared/figures/on-its-own';
import { say } from '../../src-shared/messages/say';
import { scree } from '../bridge';
import { copy } from '../logic/copy';
import { tellDone, valueOrReport } from '../stores/notices';
import { paint } from './paint';

/** About 300 dots to the inch. */
const PNG_DENSITY = 3;

export async function saveFigure(shown: Figure, room: Size, format: 'png' | 'svg') {
  const { figure, size } = onItsOwn(shown, room);
  const file = format === 'png' ? await pngOf(figure, size) : new Blob([figureAsSvg(figure, size)]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const saved = await valueOrReport(scree.saveFigure({ title: figure.title, format, bytes }));
  if (saved) tellDone(say('figure.saved', saved));
}

export async function copyFigure(shown: Figure, room: Size) {
  const { figure, size } = onItsOwn(shown, room);
  if (!(await copy(await pngOf(figure, size)))) return;
  tellDone(say('figure.copied'));
}

function pngOf(figure: Figure, size: Size): Promise<Blob> {
  const { width, height, background, parts } = drawSheet(figure, size);
  const canvas = new OffscreenCanvas(width * PNG_DENSITY, height * PNG_DENSITY);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The picture could not be drawn.');
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { left, top, marks } of parts) {
    context.setTransform(new DOMMatrix().scale(PNG_DENSITY).translate(left, top));
    paint(context, marks);
  }
  return canvas.convertToBlob();
}
