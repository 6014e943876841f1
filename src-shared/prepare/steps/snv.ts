import { isConstant } from '#shared/numeric/column-stats';
import type { Step } from './step';

/** The standard normal variate: each row less its mean, over its standard deviation. */
export const snv: Step<object> = {
  options: {},
  mixes: 'a row',
  fewestFeatures: () => 2,
  apply({ columns, values }) {
    for (let start = 0; start < values.length; start += columns) {
      const end = start + columns;
      // Measured from the first value, a large offset takes no digits from the mean.
      const first = values[start];
      let sum = 0;
      let squares = 0;
      for (let at = start; at < end; at++) sum += values[at] -= first;
      const mean = sum / columns;
      for (let at = start; at < end; at++) squares += (values[at] -= mean) * values[at];
      // A row that is flat but for rounding has no deviation to divide by, and so is refused.
      const isFlat = isConstant({ min: [first], max: [first + Math.sqrt(squares)] }, 0);
      const deviation = isFlat ? NaN : Math.sqrt(squares / (columns - 1));
      for (let at = start; at < end; at++) values[at] /= deviation;
    }
  },
};
