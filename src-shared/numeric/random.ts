import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 2 ** 31 - 1;

/** Uniform from 0 up to 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Exactly `wanted` of the positions below `total`, ascending, with every choice equally likely. */
export function* drawPositions(total: number, wanted: number, random: Random): Generator<number> {
  for (let position = 0, left = wanted; position < total && left > 0; position++) {
    if (random() * (total - position) >= left) continue;
    left--;
    yield position;
  }
}
