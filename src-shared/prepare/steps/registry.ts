import { log } from './log';
import { snv } from './snv';

/** The steps on offer. Flags, controls, files and the report all follow from this list. */
export const STEPS = {
  log,
  snv,
};

export type StepName = keyof typeof STEPS;
