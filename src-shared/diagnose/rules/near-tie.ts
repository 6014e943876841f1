import { componentName } from '#shared/decompose/component-name';
import type { Spectrum } from '#shared/decompose/spectrum';
import { warningNote, type Note } from '#shared/table/note';

/** Whether k cuts between two eigenvalues that a sample of this many rows cannot tell apart. */
export function isNearTie({ eigenvalues, maxK }: Spectrum, rows: number, k: number): boolean {
  if (k < 1 || k >= maxK) return false;
  return eigenvalues[k - 1] - eigenvalues[k] < eigenvalues[k - 1] * Math.sqrt(2 / rows);
}

/** A warning for each of these k that does. */
export function tieNotes(spectrum: Spectrum, rows: number, ks: readonly number[]): Note[] {
  return ks
    .filter((k) => isNearTie(spectrum, rows, k))
    .map((k) => warningNote('nearTie', { kept: componentName(k - 1), dropped: componentName(k) }));
}
