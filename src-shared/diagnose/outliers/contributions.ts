import type { Fit } from '#shared/decompose/fit';
import { sumOf } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import type { Feed, PreparedRows } from '#shared/prepare/feed';
import { rebuiltNames, undoingOf, undoOutput } from '#shared/prepare/pipeline';
import { diagnosisOf, residualsOf } from './distances';

const MOST_PARTS = 8;

export interface Part {
  /** Of a feature, or of a constant that counts in Q. */
  name: string;
  amount: number;
  /** In the units of rebuilt rows: the row's value, that value rebuilt, and the fit's centre. */
  value: number;
  rebuilt: number;
  centre: number;
}

/** The largest parts, and the sum of the others. Together they make the total. */
export interface Breakdown {
  total: number;
  parts: Part[];
  rest: { features: number; amount: number };
}

export type Contributions = Record<'t2' | 'q', Breakdown>;

/**
 * Feature i adds (zᵢ − ẑᵢ)² to Q, and zᵢ·Σⱼ Vᵢⱼ·scoreⱼ/λⱼ to T². The latter may be negative, but it
 * never blames a feature that is at its mean. Null for a row with a gap.
 */
export function contributionsOf(
  row: PreparedRows,
  fit: Fit,
  k: number,
  counted?: Feed['counted'],
): Contributions | null {
  const { mean, meanRemainder, scale } = fit.pipeline;
  const diagnosis = diagnosisOf(fit, k);
  const { scores, residuals } = residualsOf(row, diagnosis);
  if (Number.isNaN(scores.values[0])) return null;
  const weighted = scores.values.map((score, j) => score / diagnosis.variances[j]);
  const pulls = multiply({ ...scores, values: weighted }, diagnosis.components).values;
  const z = row.values.map((value, i) => (value - mean[i] - meanRemainder[i]) / scale[i]);
  const undoing = undoingOf(fit.pipeline);
  const outputs = [...undoing.outputs, ...(counted?.outputs ?? [])];
  const names = rebuiltNames(fit.pipeline);
  const departures = row.departures?.values ?? [];
  const centres = [...mean, ...(counted?.values ?? [])];
  const errors = [...residuals.values.map((residual, i) => residual * scale[i]), ...departures];
  const values = centres.map((centre, i) => row.values[i] ?? centre + errors[i]);

  function breakDown(amounts: Float64Array): Breakdown {
    const ranked = [...amounts.keys()].sort((a, b) => Math.abs(amounts[b]) - Math.abs(amounts[a]));
    // The rest of one feature would take as much room as its name.
    const others = ranked.splice(ranked.length > MOST_PARTS ? MOST_PARTS - 1 : MOST_PARTS);
    const parts = ranked.map((feature) => {
      const inUnits = undoOutput(undoing.stages, outputs[feature]);
      return {
        name: names[outputs[feature]],
        amount: amounts[feature],
        value: inUnits(values[feature]),
        rebuilt: inUnits(values[feature] - errors[feature]),
        centre: inUnits(centres[feature]),
      };
    });
    return {
      total: sumOf(amounts),
      parts: parts.sort((a, b) => b.amount - a.amount),
      rest: { features: others.length, amount: sumOf(others.map((feature) => amounts[feature])) },
    };
  }

  return {
    t2: breakDown(z.map((value, i) => value * pulls[i])),
    q: breakDown(Float64Array.from([...residuals.values, ...departures], (lost) => lost * lost)),
  };
}
