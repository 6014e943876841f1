import { LIGHT_PALETTE } from '#shared/charts/palette';
import { pixelsOf, withDpi } from '#shared/charts/styled/png';
import type { StyledSvg } from '#shared/charts/styled/styled-svg';
import { scree } from '#renderer/app/bridge';

export const FIGURE_FORMATS = ['png', 'svg', 'pdf'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

/** As an image, an SVG can neither run a script nor use the page's fonts, just as in a file. */
export const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function saveFigure(drawing: StyledSvg, format: FigureFormat, dpi: number) {
  const { svg, title, page } = drawing;
  const bytes = format === 'png' ? await pngOf(drawing, dpi) : new TextEncoder().encode(svg);
  return scree.saveFigure(
    format === 'pdf' ? { title, bytes, format, page } : { title, bytes, format },
  );
}

export async function pngOf({ svg, page }: StyledSvg, dpi: number) {
  const image = new Image();
  image.src = addressOf(svg);
  await image.decode();
  const { width, height } = pixelsOf(page, dpi);
  const canvas = new OffscreenCanvas(width, height);
  // It is kept out of the graphics card, which has a lower limit on its size.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The picture could not be drawn.');
  context.fillStyle = LIGHT_PALETTE.surface;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const png = await canvas.convertToBlob();
  return withDpi(new Uint8Array(await png.arrayBuffer()), dpi);
}
