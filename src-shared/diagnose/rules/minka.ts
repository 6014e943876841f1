import type { Spectrum } from '#shared/decompose/spectrum';
import { noSuggestion, type RuleOutcome, type Shape } from './rule';

/** Eigenvalues closer than this share differ only by rounding. */
const TIE = 1e-12;

export function minka({ eigenvalues, maxK }: Spectrum, { rows, features }: Shape): RuleOutcome {
  if (rows <= features) return noSuggestion('needsMoreRows', { rows, features });
  // With no variance beyond the rank, the evidence there is infinite whatever the rest is like.
  if (maxK < features) return noSuggestion('dependentFeatures', { maxK, features });
  if (eigenvalues.some((value, i) => value - eigenvalues[i + 1] <= TIE * value))
    return noSuggestion('tiedEigenvalues');
  const evidence = evidenceOf(eigenvalues, rows);
  return { k: evidence.indexOf(Math.max(...evidence)) + 1, curve: { kind: 'evidence', evidence } };
}

/** For k from 1 to p − 1. Each k adds its terms to those of the last, so all cost O(p²). */
function evidenceOf(eigenvalues: number[], n: number): number[] {
  const p = eigenvalues.length;
  const lnGammaOfHalf = [NaN, Math.log(Math.PI) / 2, 0];
  for (let i = 3; i <= p; i++) lnGammaOfHalf[i] = lnGammaOfHalf[i - 2] + Math.log(i / 2 - 1);
  const beyond = new Float64Array(p + 1);
  for (let i = p - 1; i >= 0; i--) beyond[i] = beyond[i + 1] + eigenvalues[i];

  const evidence: number[] = [];
  let [prior, kept, gaps] = [0, 0, 0];
  for (let k = 1; k < p; k++) {
    const [newest, noise] = [eigenvalues[k - 1], beyond[k] / (p - k)];
    prior += lnGammaOfHalf[p - k + 1] - ((p - k + 1) / 2) * Math.log(Math.PI) - Math.LN2;
    kept += Math.log(newest);
    for (let j = k; j < p; j++) gaps += Math.log(newest - eigenvalues[j]);
    for (let i = 0; i < k - 1; i++) gaps += Math.log(1 / newest - 1 / eigenvalues[i]);
    let gapsToNoise = 0;
    for (let i = 0; i < k; i++) gapsToNoise += Math.log(1 / noise - 1 / eigenvalues[i]);
    const parameters = p * k - (k * (k + 1)) / 2 + k;
    evidence.push(
      prior -
        (n / 2) * (kept + (p - k) * Math.log(noise)) -
        (gaps + (p - k) * gapsToNoise) / 2 +
        (parameters / 2) * Math.log((2 * Math.PI) / n),
    );
  }
  return evidence;
}
