const PADDING = 0.04;

/** The range of several lists together, so that charts can share a scale. Gaps do not count. */
export function rangeOf(lists: readonly Iterable<number>[], padding = PADDING) {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (Number.isFinite(value)) [min, max] = [Math.min(min, value), Math.max(max, value)];
    }
  }
  if (min > max) return { min: 0, max: 1 };
  const room = min < max ? (max - min) * padding : Math.abs(max) / 2 || 1;
  return { min: min - room, max: max + room };
}
