import { columnDetector } from './column-detector';

const NORTH =
  /(?:^| )(?:lat|latitude|latitud|northing|y ?coord(?:inate)?|(?:utm|coord) ?[yn])(?: |$)|纬度/;
const EAST =
  /(?:^| )(?:lon|long|lng|longitude|longitud|easting|x ?coord(?:inate)?|(?:utm|coord) ?[xe])(?: |$)|经度/;

/** Only as a pair, since `long` may be a length and `lat` a latency. */
export const coordinates = columnDetector(({ open }) => {
  const [north, east] = [NORTH, EAST].map((pattern) =>
    open.filter(({ nameWords }) => pattern.test(nameWords)),
  );
  return (
    north.length > 0 && east.length > 0 && { reason: 'coordinates', columns: [...north, ...east] }
  );
});
