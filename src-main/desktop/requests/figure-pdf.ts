import { element, escapeXml } from '#shared/charts/draw/svg-marks';
import type { Size } from '#shared/charts/layout';
import { pdfOf } from './pdf';

/** Prints an SVG as vectors and text, on one page of its own size in millimetres. */
export function figurePdf(figure: { title: string; bytes: Uint8Array; page: Size }) {
  const { title, bytes, page } = figure;
  const styles = `@page { size: ${page.width}mm ${page.height}mm; margin: 0; }
    svg { position: fixed; top: 0; left: 0; }`;
  const html = [
    '<!doctype html>',
    element('title', {}, escapeXml(title)),
    element('style', {}, styles),
    new TextDecoder().decode(bytes),
  ];
  return pdfOf(html.join('\n'), {});
}
