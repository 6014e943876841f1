/** A peak is the highest within this share of a series, on either side. */
const PEAK_REACH = 1 / 40;

/** Weights that differ only by rounding then tie, and keep the table's order. */
const rounded = Math.fround;

/** Of the features `among`, up to `most` whose weights have this sign, the largest first. */
export function endOf(
  weights: Float64Array,
  sign: 1 | -1,
  most: number,
  among: Iterable<number> = weights.keys(),
): number[] {
  const sizeOf = (feature: number) => rounded(sign * weights[feature]);
  const found: number[] = [];
  let least = 0;
  for (const feature of among) {
    const size = sizeOf(feature);
    if (size <= least) continue;
    const place = found.findIndex((other) => sizeOf(other) < size);
    found.splice(place < 0 ? found.length : place, 0, feature);
    if (found.length > most) found.pop();
    if (found.length === most) least = sizeOf(found[most - 1]);
  }
  return found;
}

/**
 * Up to `most` features, taken in turn from both ends of each component, so that no component
 * crowds out another. They come grouped by the component that they weigh most on.
 */
export function strongestFeatures(
  components: Float64Array[],
  among: number[],
  most: number,
): number[] {
  const picked = new Set(among.length <= most ? among : []);
  const ends = components.flatMap((weights) =>
    ([1, -1] as const).map((sign) => endOf(weights, sign, most, among)),
  );
  for (let place = 0; place < most; place++)
    for (const end of ends) if (place < end.length && picked.size < most) picked.add(end[place]);
  return [...picked]
    .map((feature) => {
      const sizes = components.map((weights) => rounded(Math.abs(weights[feature])));
      const home = sizes.indexOf(Math.max(...sizes));
      return { feature, home, weight: rounded(components[home][feature]) };
    })
    .sort((a, b) => a.home - b.home || b.weight - a.weight || a.feature - b.feature)
    .map(({ feature }) => feature);
}

/** Where a series is highest, or with a sign of −1 lowest. A flat top counts once. */
export function peaksOf(weights: Float64Array, sign: 1 | -1): number[] {
  const reach = Math.floor(weights.length * PEAK_REACH);
  return [...weights.keys()].filter((at) => {
    const height = sign * weights[at];
    for (let step = 1; step <= reach; step++)
      if (sign * weights[at - step] >= height || sign * weights[at + step] > height) return false;
    return true;
  });
}

/** The positions of the names that hold a comma-separated part of a search, or are a quoted one. */
export function matchingNames(names: readonly string[], search: string): number[] {
  const parts = search
    .split(/[,，]/)
    .map((part) => part.trim().toLowerCase())
    .filter(Boolean);
  const whole = new Set(parts.map((part) => /^["“](.+)["”]$/.exec(part)?.[1]));
  const matches = (name: string) => whole.has(name) || parts.some((part) => name.includes(part));
  return [...names.keys()].filter((at) => parts.length === 0 || matches(names[at].toLowerCase()));
}

/** Up to `most` of the largest items, still in their own order. */
export function largestOf<Item>(items: Item[], most: number, sizeOf: (item: Item) => number) {
  const kept = new Set([...items].sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}
