/** The positions of the largest values, largest first. Ties go to the earlier, and NaN never counts. */
export function largestOf(values: ArrayLike<number>, count: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    let place = found.length;
    while (place > 0 && values[at] > values[found[place - 1]]) place--;
    if (place === count) continue;
    found.splice(place, 0, at);
    if (found.length > count) found.pop();
  }
  return found;
}

/** The position of the value that is closest to this one. */
export function nearestOf(values: readonly number[], wanted: number): number {
  return largestOf(
    values.map((value) => -Math.abs(value - wanted)),
    1,
  )[0];
}

/** At most `most` ascending positions: the lowest and highest of each stretch, so peaks survive. */
export function outlineOf(values: ArrayLike<number>, most: number): number[] {
  const stretch = Math.ceil((2 * values.length) / most);
  const kept = new Set<number>();
  for (let start = 0; start < values.length; start += stretch) {
    let [low, high] = [start, start];
    for (let at = start; at < Math.min(start + stretch, values.length); at++) {
      if (!(values[at] >= values[low]) && !Number.isNaN(values[at])) low = at;
      if (!(values[at] <= values[high]) && !Number.isNaN(values[at])) high = at;
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...kept];
}
