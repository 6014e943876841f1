import * as v from 'valibot';
import { ProblemError } from '#shared/messages/problem';
import { meansOf } from '#shared/numeric/column-stats';
import { rowOf, sumOf, zeros } from '#shared/numeric/matrix';
import { solvePositive } from '#shared/numeric/solve-positive';
import { warningNote } from '#shared/table/note';
import type { Evidence, Learned, StandardFit, Step } from './step';

export const DEFAULT_IMPUTE_K = 2;
const MOST_ROUNDS = 200;
/** The relative change of any mean, scale or eigenvalue at which the filling has settled. */
const TOLERANCE = 1e-9;

type Key = 'mean' | 'scale' | 'weights';

/**
 * Fills gaps by regularised iterative PCA, as R's missMDA does. Each round solves every row's gaps
 * outright against the last fit. That has the fixed point of copying rebuilt values into the gaps,
 * but reaches it sooner, keeps no filled table, and fills a new row just as it did a fitted one.
 */
export const impute: Step<{ k?: number }, Key> = {
  options: { k: v.optional(v.number()) },
  mixes: 'a row',
  learns: { keys: ['mean', 'scale', 'weights'], from: settle },
  apply(rows, _options, learned) {
    for (let row = 0; row < rows.rows; row++) {
      const cells = rowOf(rows, row);
      if (cells.includes(NaN)) fillRow(cells, learned);
    }
  },
};

async function settle(evidence: Evidence, { k: wanted }: { k?: number }): Promise<Learned<Key>> {
  const [stats, rows] = [await evidence.stats(), await evidence.rows()];
  const mean = [...meansOf(stats)];
  let learned = { mean, scale: mean.map(() => 1), weights: mean.map(() => 0) };
  let last: StandardFit | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fit = await evidence.fitAfter(learned, wanted ?? DEFAULT_IMPUTE_K);
    if (!fit) return learned;
    // At least one component must be left over, to tell how large the noise is.
    const most = fit.eigenvalues.length - 1;
    if (wanted !== undefined && wanted > most)
      throw new ProblemError('imputeKTooLarge', { k: wanted, most });
    const k = Math.min(fit.components.rows, most);
    if (k === 0) return learned;
    learned = { mean: [...fit.mean], scale: [...fit.scale], weights: shrunkComponents(fit, k) };
    const change = last ? changeBetween(last, fit, k) : 1;
    if (change < TOLERANCE || stats.count.every((count) => count === rows)) return learned;
    evidence.report(Math.max(round / MOST_ROUNDS, Math.log(change) / Math.log(TOLERANCE)));
    last = fit;
  }
  evidence.tell(warningNote('fillingUnsettled', { rounds: MOST_ROUNDS }));
  return learned;
}

/** W = V·√(1 − σ²/λ), so that a standardised row z is rebuilt as W·Wᵀ·z. */
function shrunkComponents(
  { eigenvalues, components, rows: n, features: p }: StandardFit,
  k: number,
): number[] {
  const rest = sumOf(eigenvalues.slice(k));
  const noise = Math.min(
    eigenvalues[k],
    (((n * p) / Math.min(p, n - 1)) * rest) / ((n - 1 - k) * (p - k)),
  );
  return eigenvalues
    .slice(0, k)
    .flatMap((value, j) =>
      Array.from(rowOf(components, j), (entry) => entry * Math.sqrt(1 - noise / value)),
    );
}

function changeBetween(last: StandardFit, fit: StandardFit, k: number): number {
  const changes = [
    ...fit.mean.map((mean, i) => (mean - last.mean[i]) / fit.scale[i]),
    ...fit.scale.map((scale, i) => scale / last.scale[i] - 1),
    ...fit.eigenvalues.slice(0, k).map((value, j) => value / last.eigenvalues[j] - 1),
  ];
  return changes.reduce((most, change) => Math.max(most, Math.abs(change)), 0);
}

/** The gaps m equal their own rebuilding where z_m = W_m·u, with (I − W_mᵀ·W_m)·u = W_oᵀ·z_o. */
function fillRow(cells: Float64Array, { mean, scale, weights }: Learned<Key>): void {
  const [p, k] = [cells.length, weights.length / cells.length];
  const [system, u] = [zeros(k, k), new Float64Array(k)];
  for (let j = 0; j < k; j++) system.values[j * k + j] = 1;
  for (let i = 0; i < p; i++) {
    const z = (cells[i] - mean[i]) / scale[i];
    for (let j = 0; j < k; j++) {
      if (!Number.isNaN(z)) u[j] += weights[j * p + i] * z;
      else
        for (let l = 0; l < k; l++)
          system.values[j * k + l] -= weights[j * p + i] * weights[l * p + i];
    }
  }
  solvePositive(system, u);
  for (let i = 0; i < p; i++) {
    if (Number.isNaN(cells[i]))
      cells[i] = mean[i] + scale[i] * u.reduce((z, entry, j) => z + weights[j * p + i] * entry, 0);
  }
}
