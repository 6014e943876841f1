import type { Dating } from './dating';

/** A column's cells in some rows, as places along an axis or a ramp. A gap is NaN. */
export interface LabelScale {
  name: string;
  values: Float64Array;
  /** The values are then milliseconds. */
  dating?: Dating;
  /** The values then count these from 0. */
  classes?: string[];
}

/** Classes that hold numbers, as "week 10" does, go by those. Others stay in the file's order. */
export function scaleOfClasses(name: string, cells: (string | number | null)[]): LabelScale {
  const found = [...new Set(cells)].filter((cell) => cell !== null);
  const { compare } = new Intl.Collator('en', { numeric: true });
  if (
    found.some((cell) => typeof cell === 'number') ||
    found.every((cell) => /\d/.test(String(cell)))
  )
    found.sort((a, b) => Number(a) - Number(b) || compare(String(a), String(b)));
  const places = new Map<unknown, number>(found.map((cell, at) => [cell, at]));
  const values = Float64Array.from(cells, (cell) => places.get(cell) ?? NaN);
  return { name, values, classes: found.map(String) };
}
