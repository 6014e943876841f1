import { sumOf, sumOfSquares } from '#shared/numeric/matrix';
import { fill } from './fill';
import type { Step } from './step';

/** Multiplicative scatter correction: each row regressed on the mean row, (x − intercept) / slope. */
export const msc: Step<object, 'mean'> = {
  options: {},
  mixes: 'a row',
  fewestFeatures: () => 3,
  learns: fill.learns,
  apply({ columns, values }, _options, { mean }) {
    const level = sumOf(mean) / columns;
    const reference = Float64Array.from(mean, (value) => value - level);
    const squares = sumOfSquares(reference);
    for (let start = 0; start < values.length; start += columns) {
      // Measured from its first value, a flat row has a slope of exactly 0, and is refused.
      const first = values[start];
      let [sum, product] = [0, 0];
      for (let i = 0; i < columns; i++) {
        sum += values[start + i] -= first;
        product += values[start + i] * reference[i];
      }
      const [own, slope] = [sum / columns, product / squares];
      for (let at = start; at < start + columns; at++)
        values[at] = (values[at] - own) / slope + level;
    }
  },
};
