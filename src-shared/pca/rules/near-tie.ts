import type { Spectrum } from '../spectrum';

/** Whether k cuts between two eigenvalues that a sample of this many rows cannot tell apart. */
export function isNearTie({ eigenvalues, rank }: Spectrum, rows: number, k: number): boolean {
  if (k < 1 || k >= rank) return false;
  return eigenvalues[k - 1] - eigenvalues[k] < eigenvalues[k - 1] * Math.sqrt(2 / rows);
}
