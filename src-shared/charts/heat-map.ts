import type { Axis, CellSeries, Figure, Ramp } from './figure';
import { formatBrief } from './format';

export const largestOf = (values: Iterable<number>): number => {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  return largest;
};

/** Palest at zero. */
export function signedRamp(title: string, largest: number): Ramp {
  return { kind: 'diverging', title, min: -(largest || 1), max: largest || 1, unit: 'number' };
}

export function namedAxis(names: string[], title = ''): Axis {
  return { title, names, unit: 'number', min: -0.5, max: names.length - 0.5 };
}

/** Cells of one unit that fill both axes. `values` run row by row, from the top. */
export function unitCells(x: Axis, y: Axis, values: number[]): CellSeries {
  const edges = ({ min, max }: Axis) => Array.from({ length: max - min + 1 }, (_, at) => min + at);
  return { kind: 'cells', name: '', colour: 'faint', x: edges(x), y: edges(y), values };
}

export function heatMap(
  values: number[],
  { x, y, ...rest }: Pick<Figure, 'id' | 'title' | 'description' | 'x' | 'y'> & { ramp: Ramp },
): Figure {
  // A blank cell says nothing as well as 0.00 does, and lets the others stand out.
  const texts = values.map((value) => formatBrief(value, rest.ramp.max).replace(/^0\.00$/, ''));
  const series = [{ ...unitCells(x, y, values), texts }];
  return { ...rest, x, y: { ...y, reversed: true }, series, markers: [], legend: true };
}
