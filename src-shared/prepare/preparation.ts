import * as v from 'valibot';
import { stepsSchema } from './step-choice';

export const SCALINGS = ['standard', 'range', 'pareto', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const DIVISORS = ['n-1', 'n'] as const;
export type Divisor = (typeof DIVISORS)[number];

export const MISSING_POLICIES = ['drop', 'mean'] as const;

/** What the user asks to be done to the features. The pipeline is this, with all that it learned. */
export const preparationSchema = v.strictObject({
  scale: v.picklist(SCALINGS),
  divisor: v.picklist(DIVISORS),
  missing: v.picklist(MISSING_POLICIES),
  steps: stepsSchema,
});

export type Preparation = v.InferOutput<typeof preparationSchema>;

export const DEFAULT_PREPARATION: Preparation = {
  scale: 'standard',
  divisor: 'n-1',
  missing: 'drop',
  steps: [],
};
