import { zeros, type Matrix } from '../linalg/matrix';

export function inTableOrder(...columns: (readonly number[])[]): number[] {
  return columns.flat().sort((a, b) => a - b);
}

/** The rebuilt features, with the constant and empty columns back in their places. */
export function withSetAside(
  rebuilt: Matrix,
  features: readonly number[],
  original: Matrix,
  setAside: readonly number[],
): Matrix {
  if (setAside.length === 0) return rebuilt;
  const order = inTableOrder(features, setAside);
  const whole = zeros(rebuilt.rows, order.length);
  for (let row = 0, at = 0; row < whole.rows; row++) {
    let feature = 0;
    for (const column of order) {
      whole.values[at++] =
        column === features[feature]
          ? rebuilt.values[row * rebuilt.columns + feature++]
          : original.values[row * original.columns + column];
    }
  }
  return whole;
}

/** A column that a model set aside. Its value is null where it was empty. */
export interface Constant {
  position: number;
  value: number | null;
}

/** The same, for rows that have no such columns of their own. */
export function withConstants(rebuilt: Matrix, constants: readonly Constant[]): Matrix {
  const values = new Float64Array(rebuilt.columns + constants.length);
  for (const { position, value } of constants) values[position] = value ?? NaN;
  const places = new Set(constants.map(({ position }) => position));
  const features = [...values.keys()].filter((position) => !places.has(position));
  // With no step from one row to the next, these values stand for every row.
  return withSetAside(rebuilt, features, { rows: rebuilt.rows, columns: 0, values }, [...places]);
}
