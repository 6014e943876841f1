import { grouped } from '#shared/numeric/grouped';
import { rowOf, sumOf, zeros, type Matrix } from '#shared/numeric/matrix';
import type { Feature } from './steps/feature';

export const MOST_LEVELS = 200;
/** The code of a row that has no level. */
export const NO_LEVEL = 255;

/** A column whose levels enter the fit, each as a feature of 0 and 1. */
export interface Category {
  column: string;
  levels: string[];
  /** Of the fitted rows. Where gaps are filled, they stand in for a row's level. */
  shares: number[];
}

/** A category in one table. `codes` holds each row's level, in shared memory. */
export interface CodedCategory extends Pick<Category, 'shares'> {
  codes: Uint8Array;
}

export const levelFeatures = (categories: readonly Category[]): Feature[] =>
  categories.flatMap(({ column, levels }) =>
    levels.map((level) => ({ name: `${column}=${level}`, column, level })),
  );

/** These positions among the features, with the levels last and together under their columns. */
export function levelsTogether(positions: number[], features: readonly Feature[]): number[] {
  const isLevel = (position: number) => features[position].level !== undefined;
  const byColumn = grouped(positions.filter(isLevel), (position) => features[position].column);
  return [positions.filter((position) => !isLevel(position)), ...byColumn.values()].flat();
}

export const levelCount = (categories: readonly Pick<Category, 'shares'>[] = []): number =>
  sumOf(categories.map(({ shares }) => shares.length));

/** The rows with the levels after their other features. `placeOf` gives a row's place in the table. */
export function withLevels(
  rows: Matrix,
  categories: readonly CodedCategory[],
  placeOf: (row: number) => number,
): Matrix {
  const whole = zeros(rows.rows, rows.columns + levelCount(categories));
  for (let row = 0, at = 0; row < rows.rows; row++) {
    whole.values.set(rowOf(rows, row), at);
    at += rows.columns;
    for (const { codes, shares } of categories) {
      const code = codes[placeOf(row)];
      if (code === NO_LEVEL) whole.values.set(shares, at);
      else whole.values[at + code] = 1;
      at += shares.length;
    }
  }
  return whole;
}
