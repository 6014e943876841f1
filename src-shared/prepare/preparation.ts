import * as v from 'valibot';
import { conditionSchema } from './condition';
import { stepsSchema } from './step-choice';

export const SCALINGS = ['standard', 'range', 'pareto', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const DIVISORS = ['n-1', 'n'] as const;
export type Divisor = (typeof DIVISORS)[number];

export const MISSING_POLICIES = ['drop', 'mean', 'pca'] as const;

/** What the user asks to be done to the features. The pipeline is this, with all that it learned. */
export const preparationSchema = v.strictObject({
  scale: v.picklist(SCALINGS),
  divisor: v.picklist(DIVISORS),
  missing: v.picklist(MISSING_POLICIES),
  /** How many components fill the gaps, under `pca`. */
  imputeK: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  steps: stepsSchema,
  /** The columns whose levels enter the fit, after the steps. */
  categories: v.optional(v.array(v.string())),
  /** Rows that fail one of these are left out of the fit. */
  where: v.optional(v.array(conditionSchema)),
});

export type Preparation = v.InferOutput<typeof preparationSchema>;

export const DEFAULT_PREPARATION: Preparation = {
  scale: 'standard',
  divisor: 'n-1',
  missing: 'drop',
  steps: [],
};
