import { standardiseRows } from '#shared/numeric/along-rows';
import type { Step } from './step';

/** The standard normal variate: each row less its mean, over its standard deviation. */
export const snv: Step<object> = {
  options: {},
  mixes: 'a row',
  fewestFeatures: () => 2,
  apply: standardiseRows,
};
