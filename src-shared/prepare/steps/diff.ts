import type { Step } from './step';

/** Each row less the row above it. */
export const diff: Step<object> = {
  options: {},
  mixes: 'neighbouring rows',
  apply({ columns, values }) {
    for (let at = values.length - 1; at >= columns; at--) values[at] -= values[at - columns];
    values.fill(NaN, 0, columns);
  },
};
