import { drawSheet } from '#shared/charts/draw/draw-sheet';
import { figureAsSvg } from '#shared/charts/draw/figure-as-svg';
import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { onItsOwn } from '#shared/charts/on-its-own';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { tellDone, valueOrReport } from '#renderer/app/notices';
import { copy } from '#renderer/ui/controls/copy';
import { surfaceOn } from './paint';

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
  const surfaceOf = ({ width, height }: Size) => surfaceOn(new OffscreenCanvas(width, height));
  const { context } = drawSheet(figure, size, surfaceOf, PNG_DENSITY).surface;
  const canvas = context.canvas as OffscreenCanvas;
  Object.assign(context, {
    globalCompositeOperation: 'destination-over',
    fillStyle: LIGHT_PALETTE.surface,
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
