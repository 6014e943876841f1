import { featurePositions, rebuiltNamesOf, type Places } from './constants';
import { axisFrom } from './steps/axis-from';

/** How a row is drawn. A series has one place on its axis for each feature. */
export type FeatureShape =
  { kind: 'plain' } | { kind: 'series'; axis: number[] } | { kind: 'image'; width: number };

/** What the user may ask for. The axis of a series always comes from the names. */
export type ShapeChoice = { kind: 'plain' } | { kind: 'series' } | { kind: 'image'; width: number };

const SHORTEST_SERIES = 5;
const NARROWEST_NAMED_IMAGE = 5;
const NARROWEST_UNNAMED_IMAGE = 8;
const PIXEL_NAME = /pix|^px|^\d+x\d+$|^r\d+_?c\d+$/i;
/** A code with so many digits, as in ENSG00000000003, numbers a catalogue and is no place. */
const ACCESSION = /\p{L}[_:]?\d{6}/u;
const TIME_NAME = /^(?:t|time|hour|day|week|month|year|lag)[\s_.-]*\d/i;

/** Pixels that never change are set aside by the fit, but keep their place in a picture. */
export const pixelCount = ({ features, constants }: Places): number =>
  features.length + constants.length;

/** One value for each feature becomes one for each pixel, with NaN where it is set aside. */
export function inPixelPlaces(values: ArrayLike<number>, places: Places): number[] {
  const pixels = new Array<number>(pixelCount(places)).fill(NaN);
  featurePositions(places).forEach((position, feature) => (pixels[position] = values[feature]));
  return pixels;
}

/** The width of the square picture that the pixels would fill, if there is one. */
export function squareWidth(places: Places): number | null {
  const width = Math.sqrt(pixelCount(places));
  return Number.isInteger(width) && width > 1 ? width : null;
}

/** `names` are those of all the table's columns. */
function guessShape(names: readonly string[], places: Places): ShapeChoice {
  const { features, constants } = places;
  const width = squareWidth(places) ?? 0;
  if (
    width >= NARROWEST_NAMED_IMAGE &&
    rebuiltNamesOf(places).every((name) => PIXEL_NAME.test(name))
  )
    return { kind: 'image', width };
  const axis = !ACCESSION.test(features[0]) && axisFrom(features);
  if (!axis || axis.length < SHORTEST_SERIES) return { kind: 'plain' };
  // V1, V2… only count the columns, even where some of them are not features.
  const first = names.indexOf(features[0]);
  const counts = axis.every((value, i) => names[first + value - axis[0]] === features[i]);
  const onlyCounts = counts && axis[0] <= first + 1;
  if (!onlyCounts || TIME_NAME.test(features[0])) return { kind: 'series' };
  const hasBorder = width >= NARROWEST_UNNAMED_IMAGE && constants.length > 0;
  return hasBorder ? { kind: 'image', width } : { kind: 'plain' };
}

/** A series whose names give no axis is drawn against the positions 1, 2, 3… */
export function shapeOf(
  names: readonly string[],
  places: Places,
  choice: ShapeChoice | null = null,
): FeatureShape {
  const shape = choice ?? guessShape(names, places);
  if (shape.kind === 'image')
    return { kind: 'image', width: Math.min(shape.width, pixelCount(places)) };
  if (shape.kind === 'plain') return shape;
  const { features } = places;
  return { kind: 'series', axis: axisFrom(features) ?? features.map((_, at) => at + 1) };
}
