import { tidyName } from './layout/column-names';

/** Each name's column, or undefined. Letter case matters only where it tells two names apart. */
export function findColumns(
  wanted: readonly string[],
  names: readonly string[],
): (number | undefined)[] {
  if (wanted.length === 0) return [];
  const tidy = wanted.map(tidyName);
  const exact = new Map(names.map((name, column) => [name, column]));
  const [columnsAlike, wantedAlike] = [byLowerCase(names), byLowerCase([...new Set(tidy)])];
  return tidy.map((name) => {
    const key = name.toLowerCase();
    const columns = columnsAlike.get(key);
    return (
      exact.get(name) ??
      (columns?.length === 1 && wantedAlike.get(key)?.length === 1 ? columns[0] : undefined)
    );
  });
}

function byLowerCase(names: readonly string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  names.forEach((name, at) => {
    const key = name.toLowerCase();
    if (!positions.get(key)?.push(at)) positions.set(key, [at]);
  });
  return positions;
}
