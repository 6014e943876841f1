import * as v from 'valibot';
import { polynomialWeights } from '#shared/numeric/polynomial-weights';
import type { Step } from './step';

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Savitzky–Golay at unit spacing. The ends use the first and the last window's polynomial. */
export const savgol: Step<{ window: number; order: number; derivative: 0 | 1 | 2 | 3 }> = {
  options: {
    window: v.optional(between(3, 201), 11),
    order: v.optional(between(0, 10), 2),
    derivative: v.optional(v.picklist([0, 1, 2, 3]), 0),
  },
  allows: ({ window, order, derivative }) =>
    window % 2 === 1 && order < window && derivative <= order,
  mixes: 'a row',
  fewestFeatures: ({ window }) => window,
  apply({ columns, values }, { window, order, derivative }) {
    const weights = polynomialWeights(window, order, derivative).values;
    const row = new Float64Array(columns);
    const half = (window - 1) / 2;
    for (let start = 0; start < values.length; start += columns) {
      // Measured from its first value, a flat row has a derivative of exactly 0.
      const level = values[start];
      for (let i = 0; i < columns; i++) row[i] = values[start + i] - level;
      for (let i = 0; i < columns; i++) {
        const first = Math.max(0, Math.min(i - half, columns - window));
        const from = (i - first) * window;
        let sum = 0;
        for (let j = 0; j < window; j++) sum += weights[from + j] * row[first + j];
        values[start + i] = derivative === 0 ? sum + level : sum;
      }
    }
  },
};
