import { say } from '#shared/messages/say';
import type { Axis } from './figure';

/** Beyond this, an even axis would squeeze the first components, which matter most. */
const MOST_ON_EVEN_AXIS = 50;
const MOST_WITH_DOTS = 15;
/** On a log axis, values of k closer than this ratio fall within a few pixels. */
const FINEST_RATIO = 1.08;

export function kAxis(rank: number): Axis {
  return rank > MOST_ON_EVEN_AXIS
    ? { title: say('figure.kOnLogScale'), unit: 'count', min: 0.7, max: rank, log: true }
    : { title: say('figure.k'), unit: 'count', min: 0.4, max: rank + 0.6 };
}

/** A series of one value for each k up to the rank, thinned where no eye could tell. */
export function againstK(values: number[], rank: number) {
  const x: number[] = [];
  for (let k = 1; k < rank; k = Math.max(k + 1, Math.floor(k * FINEST_RATIO))) x.push(k);
  x.push(rank);
  return { x, y: x.map((k) => values[k - 1]) };
}

export function hasRoomForDots(rank: number): boolean {
  return rank <= MOST_WITH_DOTS;
}
