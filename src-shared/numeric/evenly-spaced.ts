/** Up to `most`, in their order, with the first and the last. */
export function evenlySpaced<Item>(among: Iterable<Item>, most: number): Item[] {
  const all = [...among];
  const count = Math.min(all.length, most);
  return Array.from(
    { length: count },
    (_, at) => all[Math.round((at * (all.length - 1)) / (count - 1 || 1))],
  );
}
