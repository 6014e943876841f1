import * as v from 'valibot';
import { choosingStep } from './choosing-step';
import type { Step } from './step';

/** Keeps the features that are neither zero nor missing in at least this share of the rows. */
export const present: Step<{ share: number }, 'kept'> = {
  ...choosingStep<{ share: number }>(
    { share: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), 0.5) },
    async (evidence, { share }) => {
      const [rows, { nonZero }] = [await evidence.rows(), await evidence.tallies()];
      return Array.from(nonZero, (count) => count / rows >= share);
    },
  ),
  isSieve: true,
};
