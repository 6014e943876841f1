import * as v from 'valibot';
import { filterRows } from '#shared/numeric/along-rows';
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
  smooths: true,
  fewestFeatures: ({ window }) => window,
  apply: (rows, { window, order, derivative }) =>
    filterRows(rows, polynomialWeights(window, order, derivative), Number(derivative === 0)),
};
