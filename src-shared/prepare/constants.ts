import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';

export function inTableOrder(...columns: (readonly number[])[]): number[] {
  return columns.flat().sort((a, b) => a - b);
}

/** A column that a fit set aside. Its value is null where it was empty. */
export interface Constant {
  name: string;
  /** Among the columns of a rebuilt table. */
  position: number;
  value: number | null;
}

/** The rebuilt features, with the constants back in their places. */
export function withConstants(rebuilt: Matrix, constants: readonly Constant[]): Matrix {
  if (constants.length === 0) return rebuilt;
  const whole = zeros(rebuilt.rows, rebuilt.columns + constants.length);
  for (let row = 0; row < whole.rows; row++) {
    const [features, cells] = [rowOf(rebuilt, row), rowOf(whole, row)];
    for (let at = 0, next = 0; at < cells.length; at++)
      cells[at] =
        constants[next]?.position === at ? (constants[next++].value ?? NaN) : features[at - next];
  }
  return whole;
}
