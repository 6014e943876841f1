import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { FONT_FAMILY, LIGHT_PALETTE } from '#shared/charts/palette';
import { FONT_SIZE } from '#shared/charts/text-width';
import { drawSheet } from './draw-sheet';
import { recorder } from './recorder';
import { element, escapeXml, markAsSvg } from './svg-marks';

/**
 * A file of its own, or an element for a page. It holds no ids and no styles, so any number can
 * share a page. With `showsTitle` off, the title is left to the page's own heading.
 */
export function figureAsSvg(figure: Figure, options: Size & { showsTitle?: boolean }): string {
  const drawn = options.showsTitle === false ? { ...figure, title: '' } : figure;
  const { surface, layout } = drawSheet(drawn, options, recorder);
  const { width, height } = layout;
  const content = [
    element('title', {}, escapeXml(figure.title)),
    element('desc', {}, escapeXml(figure.description)),
    element('rect', { width, height, fill: LIGHT_PALETTE.surface }),
    ...surface.marks.map(markAsSvg).filter(Boolean),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'font-family': FONT_FAMILY,
    'font-size': FONT_SIZE,
    'stroke-linejoin': 'bevel',
  };
  return element('svg', attributes, `\n${content.join('\n')}\n`);
}
