import { roundStep } from '#shared/charts/round-step';

const PADDING = 0.04;
/** Values that differ by less than this share of their size differ by rounding alone. */
const ALIKE = 1e-13;

/** The range of several lists together, so that charts can share a scale. Gaps do not count. */
export function rangeOf(lists: readonly Iterable<number>[], padding = PADDING) {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (Number.isFinite(value)) [min, max] = [Math.min(min, value), Math.max(max, value)];
    }
  }
  if (min > max) return { min: 0, max: 1 };
  const size = Math.abs(max);
  const room = max - min > ALIKE * size ? (max - min) * padding : size / 2 || 1;
  return { min: min - room, max: max + room };
}

/** A round end for a scale of shares that reach this one. */
export function shareCeiling(share: number): number {
  return Math.min(roundStep(share || 1), 1);
}
