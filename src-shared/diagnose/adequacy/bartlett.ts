import { chiSquaredTail } from '#shared/numeric/distributions';

/** Bartlett's test of sphericity: whether a correlation matrix differs from the identity. */
export function bartlettTest(lnDeterminant: number, rows: number, features: number) {
  const chiSquared = Math.max(0, -(rows - 1 - (2 * features + 5) / 6) * lnDeterminant);
  const df = (features * (features - 1)) / 2;
  return { chiSquared, df, p: chiSquaredTail(chiSquared, df) };
}
