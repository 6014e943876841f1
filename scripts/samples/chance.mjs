import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * Random numbers that are the same in every build.
 * @param {number} seed
 */
export function chance(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator);
  const normal = (mean = 0, deviation = 1) =>
    mean + deviation * Math.sqrt(-2 * Math.log(1 - between())) * Math.cos(between(0, 2 * Math.PI));
  return { between, normal };
}

/** @type {<Item>(count: number, make: (at: number) => Item) => Item[]} */
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** @type {(prefix: string, at: number, digits: number) => string} */
export const numbered = (prefix, at, digits) => prefix + String(at + 1).padStart(digits, '0');
