import * as v from 'valibot';
import type { Step } from './step';

const LN_OF_BASE = { e: 1, 2: Math.LN2, 10: Math.LN10 };

/** The logarithm of x + offset. At an offset of 1, adding first would round a small x away. */
export const log: Step<{ base: 'e' | 2 | 10; offset: number }> = {
  options: {
    base: v.optional(v.picklist(['e', 2, 10]), 'e'),
    offset: v.optional(v.pipe(v.number(), v.finite()), 0),
  },
  mixes: 'nothing',
  apply({ values }, { base, offset }) {
    const unit = LN_OF_BASE[base];
    for (let at = 0; at < values.length; at++)
      values[at] = (offset === 1 ? Math.log1p(values[at]) : Math.log(values[at] + offset)) / unit;
  },
  undo(_feature, { base, offset }) {
    const unit = LN_OF_BASE[base];
    return (value) => (offset === 1 ? Math.expm1(value * unit) : Math.exp(value * unit) - offset);
  },
};
