import { log } from './log';

/** The steps on offer. Flags, controls, files and the report all follow from this list. */
export const STEPS = {
  log,
};

export type StepName = keyof typeof STEPS;
