import type { Step } from './step';

export const sqrt: Step<object> = {
  options: {},
  mixes: 'nothing',
  apply({ values }) {
    for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(values[at]);
  },
  // A rebuilt root may fall below 0. Its square keeps the sign, and so the order of the values.
  undo: () => (value) => value * Math.abs(value),
};
