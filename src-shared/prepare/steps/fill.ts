import { meansOf } from '#shared/numeric/column-stats';
import type { Step } from './step';

/** Puts a feature's mean in its gaps. The choice for missing values adds it, so no list names it. */
export const fill: Step<object, 'mean'> = {
  options: {},
  mixes: 'nothing',
  learns: { keys: ['mean'], from: async (rows) => ({ mean: meansOf(await rows.stats()) }) },
  apply({ columns, values }, _options, { mean }) {
    for (let at = 0; at < values.length; at++)
      if (Number.isNaN(values[at])) values[at] = mean[at % columns];
  },
};
