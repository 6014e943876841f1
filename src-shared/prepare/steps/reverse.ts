import type { Step } from './step';

/** min + max − x, for items where less is better. It is its own undoing. */
export const reverse: Step<object, 'min' | 'max'> = {
  options: {},
  mixes: 'nothing',
  learns: { keys: ['min', 'max'], from: (rows) => rows.stats() },
  apply({ columns, values }, _options, { min, max }) {
    for (let start = 0; start < values.length; start += columns)
      for (let i = 0; i < columns; i++) values[start + i] = max[i] - values[start + i] + min[i];
  },
  undo:
    (feature, _options, { min, max }) =>
    (value) =>
      max[feature] - value + min[feature],
};
