export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, ' ').normalize('NFC');
}

/** A repeated name gets `_2`, `_3` and so on, passing over names that are in use. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  if (taken.size === names.length) return [...names];
  const lastSuffix = new Map<string, number>();
  return names.map((name) => {
    let suffix = lastSuffix.get(name);
    if (suffix === undefined) {
      lastSuffix.set(name, 1);
      return name;
    }
    while (taken.has(`${name}_${++suffix}`));
    lastSuffix.set(name, suffix);
    taken.add(`${name}_${suffix}`);
    return `${name}_${suffix}`;
  });
}

export function columnNames(
  header: readonly string[],
  columns: number,
): { names: string[]; repeated: string[] } {
  const given = Array.from({ length: columns }, (_, column) => tidyName(header[column] ?? ''));
  // A name from the file goes before a made-up one: R writes an empty name, then V1.
  const typed = uniqueNames(given.filter(Boolean));
  const madeUp = given.flatMap((name, column) => (name ? [] : `V${column + 1}`));
  const unique = uniqueNames([...typed, ...madeUp]);
  let [nextTyped, nextMadeUp] = [0, typed.length];
  const names = given.map((name) => unique[name ? nextTyped++ : nextMadeUp++]);
  return {
    names,
    repeated: names.filter((name, column) => given[column] && name !== given[column]),
  };
}
