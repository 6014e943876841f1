import * as v from 'valibot';
import type { Step } from './step';

/** The centred log-ratio: ln(x + offset) less its mean over the row. */
export const clr: Step<{ offset: number }> = {
  options: { offset: v.optional(v.pipe(v.number(), v.finite()), 0) },
  mixes: 'a row',
  fewestFeatures: () => 2,
  refuses: (value, { offset }) => value + offset <= 0,
  apply({ columns, values }, { offset }) {
    for (let start = 0; start < values.length; start += columns) {
      const end = start + columns;
      let sum = 0;
      for (let at = start; at < end; at++) sum += values[at] = Math.log(values[at] + offset);
      for (let at = start; at < end; at++) values[at] -= sum / columns;
    }
  },
};
