import { say } from '#shared/messages/say';
import type { Axis, LineSeries, Marker } from './figure';

/** Beyond this, an even axis would squeeze the first components, which matter most. */
const MOST_ON_EVEN_AXIS = 50;
const MOST_WITH_DOTS = 30;
const MOST_UNTHINNED = 100;
/** On a log axis, values of k closer than this ratio fall within a few pixels. */
const FINEST_RATIO = 1.08;

export function kAxis(maxK: number): Axis {
  return maxK > MOST_ON_EVEN_AXIS
    ? { title: say('figure.kOnLogScale'), unit: 'count', min: 0.7, max: maxK, log: true }
    : { title: say('figure.k'), unit: 'count', min: 0.4, max: maxK + 0.6 };
}

/** A series of one value for each k up to the rank, thinned where no eye could tell. */
export function againstK(values: number[], maxK: number) {
  const x: number[] = [];
  const ratio = maxK > MOST_UNTHINNED ? FINEST_RATIO : 1;
  for (let k = 1; k < maxK; k = Math.max(k + 1, Math.floor(k * ratio))) x.push(k);
  x.push(maxK);
  return { x, y: x.map((k) => values[k - 1]) };
}

export function hasRoomForDots(maxK: number): boolean {
  return maxK <= MOST_WITH_DOTS;
}

/** Rings the value of a curve at k. `share` is that value in words. */
export function kMarker(
  values: number[],
  k: number,
  share: string,
  labelSide: Marker['labelSide'],
): Marker {
  const label = say('figure.marker', { k, share });
  return { x: k, y: values[k - 1], label, colour: 'accent', labelSide };
}

/** A dashed line that a curve is held against, with its name written on it. */
export function levelLine(name: string, points: { x: number[]; y: number[] }): LineSeries {
  const look = { colour: 'muted', dots: false, dashed: true, width: 1.2 } as const;
  return { kind: 'line', name, text: name, ...look, ...points };
}
