import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';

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

/** The features of a fit, and the constants that stand among them in a rebuilt row. */
export interface Places<Named = string> {
  features: readonly Named[];
  constants: readonly Constant[];
}

/** Where the features stand in a rebuilt row. */
export function featurePositions({ features, constants }: Places<unknown>): number[] {
  const taken = new Set(constants.map(({ position }) => position));
  const all = Array.from({ length: features.length + constants.length }, (_, at) => at);
  return all.filter((position) => !taken.has(position));
}

export function rebuiltNamesOf({ features, constants }: Places): string[] {
  const names = [...features];
  for (const { name, position } of constants) names.splice(position, 0, name);
  return names;
}
