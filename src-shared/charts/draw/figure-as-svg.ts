import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { FONT_FAMILY, LIGHT_PALETTE } from '#shared/charts/palette';
import { FONT_SIZE } from '#shared/charts/text-width';
import { drawSheet, type Sheet } from './draw-sheet';
import { at } from './marks';
import { element, escapeXml, markAsSvg } from './svg-marks';

/** An element for a page. With `showsTitle` off, the title is left to the page's own heading. */
export function figureAsSvg(figure: Figure, options: Sheet & { showsTitle?: boolean }): string {
  const drawn = options.showsTitle === false ? { ...figure, title: '' } : figure;
  return sheetAsSvg(figure, drawSheet(drawn, options));
}

/**
 * It holds no ids and no styles, so any number can share a page. `printed` is the size on paper, with
 * its unit.
 */
export function sheetAsSvg(
  figure: Figure,
  { width, height, marks }: ReturnType<typeof drawSheet>,
  printed?: Record<keyof Size, string>,
): string {
  const content = [
    element('title', {}, escapeXml(figure.title)),
    element('desc', {}, escapeXml(figure.description)),
    element('rect', { width, height, fill: LIGHT_PALETTE.surface }),
    ...marks.map(markAsSvg).filter(Boolean),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    ...printed,
    viewBox: `0 0 ${at(width, height)}`,
    role: 'img',
    'font-family': FONT_FAMILY,
    'font-size': FONT_SIZE,
    // Otherwise letters snap to pixels, and a text's length would change with the scale.
    'text-rendering': 'geometricPrecision',
    'stroke-linejoin': 'bevel',
  };
  return element('svg', attributes, `\n${content.join('\n')}\n`);
}
