import { columnDetector, type ColumnFacts } from './column-detector';

const NORTH =
  /(?:^| )(?:lat|latitude|latitud|northing|y ?coord(?:inate)?|(?:utm|coord) ?[yn])(?: |$)|纬度/;
const EAST =
  /(?:^| )(?:lon|long|lng|longitude|longitud|easting|x ?coord(?:inate)?|(?:utm|coord) ?[xe])(?: |$)|经度/;

/** Metres on a national grid: the points lie close together, and far from its origin. */
const isOnGrid = ({ min, max }: ColumnFacts) => min >= 10_000 && max < 4 * min;

/** Only as a pair, since `long` may be a length and `lat` a latency. */
export const coordinates = columnDetector(({ open }) => {
  const along = (pattern: RegExp, letter: string) =>
    open.filter(
      (one) => pattern.test(one.nameWords) || (one.nameWords === letter && isOnGrid(one)),
    );
  const [north, east] = [along(NORTH, 'y'), along(EAST, 'x')];
  return (
    north.length > 0 && east.length > 0 && { reason: 'coordinates', columns: [...north, ...east] }
  );
});
