import { grouped } from '#shared/numeric/grouped';
import { tidyName } from '#shared/table/column-names';
import { unguarded } from '#shared/table/write/write-csv';

/**
 * Each name's column, or undefined. Letter case, and the apostrophe that an export puts before a
 * formula, matter only where they tell two names apart.
 */
export function findColumns(
  wanted: readonly string[],
  names: readonly string[],
): (number | undefined)[] {
  if (wanted.length === 0) return [];
  const tidy = wanted.map(tidyName);
  const distinct = [...new Set(tidy)];
  const exact = new Map(names.map((name, column) => [name, column]));
  const found = new Map(distinct.map((name) => [name, exact.get(name)]));

  /** Pairs a name and a column that have a key to themselves. */
  function pairBy(keyOf: (name: string) => string, sought: string[], columns: number[]) {
    const columnsAlike = grouped(columns, (column) => keyOf(names[column]));
    for (const [key, alike] of grouped(sought, keyOf)) {
      const candidates = columnsAlike.get(key);
      if (alike.length === 1 && candidates?.length === 1) found.set(alike[0], candidates[0]);
    }
  }

  pairBy((name) => name.toLowerCase(), distinct, [...names.keys()]);
  const taken = new Set(found.values());
  pairBy(
    (name) => unguarded(name).toLowerCase(),
    distinct.filter((name) => found.get(name) === undefined && guardable(name)),
    [...names.keys()].filter((column) => !taken.has(column)),
  );
  return tidy.map((name) => found.get(name));
}

const guardable = (name: string) => unguarded(`'${name}`) !== `'${name}`;
