import { widthFor } from './cell';

const WIDEST = 180;

/** For a grid's column of feature names. */
export function nameWidth(names: readonly string[]): number {
  const characters = names.reduce((most, { length }) => Math.max(most, length), 0);
  return widthFor({ characters }, WIDEST);
}
