// A synthetic table of pictures: each row is one shape, a little moved, turned and resized.
import { chance } from './chance.mjs';

const SEED = 7;
const SIDE = 20;
const PICTURES = 600;
const STROKE = 1.2;

/** @typedef {(x: number, y: number) => number} Distance */
/** @typedef {(low: number, high: number) => number} Between */

/**
 * The distance to a regular polygon's outline.
 * @type {(corners: number, radius: number) => Distance}
 */
const polygon = (corners, radius) => (x, y) => {
  const towards = (/** @type {number} */ side) => (2 * Math.PI * side) / corners;
  const reaches = Array.from(
    { length: corners },
    (_, side) => x * Math.sin(towards(side)) + y * Math.cos(towards(side)),
  );
  return Math.abs(Math.max(...reaches) - radius);
};
/** @type {Distance} */
const plus = (x, y) => Math.max(Math.min(Math.abs(x), Math.abs(y)), Math.hypot(x, y) - 6);

/**
 * How far a point lies from each shape's line, in pixels.
 * @type {Record<string, Distance>}
 */
const SHAPES = {
  triangle: polygon(3, 3.2),
  ring: (x, y) => Math.abs(Math.hypot(x, y) - 5.2),
  square: polygon(4, 4.4),
  plus,
  cross: (x, y) => plus((x + y) / Math.SQRT2, (x - y) / Math.SQRT2),
};

/**
 * @param {Distance} distanceTo
 * @param {Between} between
 */
function picture(distanceTo, between) {
  const [left, top] = [between(-1.6, 1.6), between(-1.6, 1.6)];
  const [turn, size, ink] = [between(-0.25, 0.25), between(0.85, 1.1), between(200, 255)];
  const [lightAcross, lightDown] = [between(-1, 1), between(-1, 1)];
  return Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [column, row] = [at % SIDE, Math.floor(at / SIDE)];
    // The border stays blank, as in scanned digits.
    if (Math.min(column, row) === 0 || Math.max(column, row) === SIDE - 1) return 0;
    const [x, y] = [column - (SIDE - 1) / 2 - left, row - (SIDE - 1) / 2 - top];
    const [cos, sin] = [Math.cos(turn) / size, Math.sin(turn) / size];
    const cover = Math.exp(-((distanceTo(x * cos + y * sin, y * cos - x * sin) / STROKE) ** 2));
    const paper = 24 + lightAcross * x + lightDown * y + between(-1, 1);
    return Math.round(paper + (ink - paper) * cover);
  });
}

export function shapesSample() {
  const { between } = chance(SEED);
  const shapes = Object.entries(SHAPES);
  return {
    fields: ['shape', ...Array.from({ length: SIDE * SIDE }, (_, at) => `pixel${at + 1}`)],
    data: Array.from({ length: PICTURES }, (_, row) => {
      const [name, distanceTo] = shapes[row % shapes.length];
      return [name, ...picture(distanceTo, between)];
    }),
  };
}
