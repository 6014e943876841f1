import { drawSheet } from '#shared/charts/draw/draw-sheet';
import { sheetAsSvg } from '#shared/charts/draw/figure-as-svg';
import { captionBlock, MARGIN } from '#shared/charts/draw/sheet-texts';
import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { legendEntries } from '#shared/charts/legend';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { FONT_SIZE } from '#shared/charts/text-width';
import { clamp } from '#shared/numeric/clamp';
import {
  LIMITS,
  MM_PER,
  type FigureStyle,
  type GroupColours,
} from '#shared/protocol/figure-styles';
import { paletteFor } from './group-colours';
import { retitled } from './typed-titles';

const MM_PER_POINT = MM_PER.in / 72;
const USUAL = { shareOfWidth: 0.64, leastHeight: 320 };
/** The height of each name up the side, and of all that is above and below them. */
const NAMES = { most: 60, each: 15, rest: 220 };
/** Likewise for a row of panels. Several in a row are about square. */
const PANELS = { each: 125, rest: 80 };

const mmPerUnit = ({ fontSize }: FigureStyle) => (fontSize * MM_PER_POINT) / FONT_SIZE;

export type StyledSvg = ReturnType<typeof styledSvg>;

/** Undefined where there is nothing to explain. A file has the legend that a chart shared on screen. */
export function legendPlaceOf(figure: Figure, { legend }: FigureStyle) {
  const entries = legendEntries({ ...figure, legend: true }).length;
  if (entries === 0 && !figure.ramp) return undefined;
  return legend ?? (figure.legend || entries > 1 || figure.ramp?.title ? 'top' : 'none');
}

/**
 * The one drawing behind the preview and every file, and its size in millimetres. A chart is always
 * laid out for one size of text, so the font size sets the scale of the whole drawing.
 */
export function styledSvg(given: Figure, style: FigureStyle, colours: GroupColours) {
  const place = legendPlaceOf(given, style) ?? 'none';
  const figure = {
    ...retitled(given, style.titles),
    series: given.series.filter((each) => !(each.kind === 'line' && each.isCursor)),
    legend: place !== 'none',
    captions: style.hasNotes ? given.captions : [],
  };
  const page = pageOf(given, style);
  const sheet = drawSheet(figure, {
    width: page.width / mmPerUnit(style),
    height: page.height / mmPerUnit(style),
    isExact: true,
    palette: paletteFor(figure, LIGHT_PALETTE, colours),
    legendPlace: place === 'none' ? undefined : place,
  });
  const [across, down] = [page.width, page.height].map(
    (mm) => `${inUnit(mm, style.unit)}${style.unit}`,
  );
  const { isCramped, namesWithoutRoom } = sheet;
  const svg = sheetAsSvg(figure, sheet, { width: across, height: down });
  return { svg, title: figure.title || given.title, page, isCramped, namesWithoutRoom };
}

export const inUnit = (mm: number, unit: FigureStyle['unit']): number =>
  Number((mm / MM_PER[unit]).toFixed(3));

/** In millimetres. A height that the user has not set suits the width, the names and the notes. */
export function pageOf(figure: Figure, style: FigureStyle): Size {
  const width = style.width / mmPerUnit(style);
  const names = figure.y.names?.length ?? 0;
  const forNames = names <= NAMES.most ? names * NAMES.each + NAMES.rest : 0;
  const notes = style.hasNotes ? captionBlock(figure, width - 2 * MARGIN, LIGHT_PALETTE).height : 0;
  const rows = figure.panels ?? [];
  const forPanels = rows.some(({ length }) => length > 1)
    ? width + PANELS.rest / 2
    : rows.length * PANELS.each + PANELS.rest;
  const units =
    Math.max(width * USUAL.shareOfWidth, USUAL.leastHeight, forNames, forPanels) + notes;
  const usual = clamp(
    Math.round(units * mmPerUnit(style)),
    LIMITS.height.least,
    LIMITS.height.most,
  );
  return { width: style.width, height: style.height ?? usual };
}
