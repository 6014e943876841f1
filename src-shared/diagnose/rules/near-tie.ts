import { componentName } from '#shared/decompose/component-name';
import type { Spectrum } from '#shared/decompose/spectrum';
import { warningNote, type Note } from '#shared/table/note';

/** Whether k cuts between two eigenvalues that a sample of this many rows cannot tell apart. */
export function isNearTie({ eigenvalues, maxK, nextValue }: Spectrum, rows: number, k: number) {
  const next = k < maxK ? eigenvalues[k] : k === eigenvalues.length ? nextValue : undefined;
  if (k < 1 || next === undefined) return false;
  return eigenvalues[k - 1] - next < eigenvalues[k - 1] * Math.sqrt(2 / rows);
}

/** A warning for each of these k that does. */
export function tieNotes(spectrum: Spectrum, rows: number, ks: readonly number[]): Note[] {
  return ks
    .filter((k) => isNearTie(spectrum, rows, k))
    .map((k) => warningNote('nearTie', { kept: componentName(k - 1), dropped: componentName(k) }));
}
