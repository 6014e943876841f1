import * as v from 'valibot';
import type { Step } from './step';

/** A sum this small beside its terms is what rounding left of 0. */
const ROUNDING = 1e-13;

/** Each row scaled to the same sum. */
export const total: Step<{ sum: number }> = {
  options: { sum: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), 1) },
  mixes: 'a row',
  fewestFeatures: () => 2,
  apply({ columns, values }, options) {
    for (let start = 0; start < values.length; start += columns) {
      const end = start + columns;
      let [sum, size] = [0, 0];
      for (let at = start; at < end; at++) {
        sum += values[at];
        size += Math.abs(values[at]);
      }
      const unit = Math.abs(sum) > ROUNDING * size ? sum / options.sum : NaN;
      for (let at = start; at < end; at++) values[at] /= unit;
    }
  },
};
