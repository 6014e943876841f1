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
