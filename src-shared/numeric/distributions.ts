// Large, so the build keeps this file in a bundle of its own. Load its users with import().
import betainc from '@stdlib/math-base-special-betainc';
import betaincinv from '@stdlib/math-base-special-betaincinv';
// Pinned to 0.2.2, also beneath the others: 0.3.1 is wrong by up to 2% for x above 1,000.
import gammainc from '@stdlib/math-base-special-gammainc';
import gammaincinv from '@stdlib/math-base-special-gammaincinv';

export const betaQuantile = (p: number, a: number, b: number): number => betaincinv(p, a, b);

export const chiSquaredQuantile = (p: number, df: number): number => 2 * gammaincinv(p, df / 2);

/** The chance of a value above x. */
export const chiSquaredTail = (x: number, df: number): number =>
  gammainc(x / 2, df / 2, true, true);

/** The F test's chance that as much of the variance is explained by luck. */
export const explainedTail = (r2: number, df1: number, df2: number): number =>
  betainc(r2, df1 / 2, df2 / 2, true, true);

export function fQuantile(p: number, df1: number, df2: number): number {
  const x = betaQuantile(p, df1 / 2, df2 / 2);
  // Whichever of x and 1 − x is near 1 has lost the other's digits, so the smaller is found.
  const complement = x < 0.5 ? 1 - x : betaincinv(p, df2 / 2, df1 / 2, true);
  return (df2 * x) / (df1 * complement);
}
