import * as v from 'valibot';
import { preparationSchema, type Preparation } from '#shared/prepare/preparation';
import { stepsThatAreOn } from '#shared/prepare/step-choice';

/** Version 1 of both formats had one step, ln(1 + x), as a switch. */
export const preparationOf1 = <Rest>({ log, ...rest }: Rest & { log: boolean }) => ({
  ...rest,
  steps: log ? [{ name: 'log', options: { base: 'e', offset: 1 }, beforeFilling: true }] : [],
});

export const storedPreparationSchema = v.strictObject({
  ...preparationSchema.entries,
  log: v.optional(v.boolean()),
});

type StoredPreparation = v.InferOutput<typeof storedPreparationSchema>;

/**
 * Programs that read version 1 still find its switch. Where it cannot say all the steps it is left
 * out, so that they fail and do not go on without those steps. Scree itself never reads it.
 */
export function storedPreparation(preparation: Preparation): StoredPreparation {
  const steps = stepsThatAreOn(preparation.steps);
  const isOld = preparation.missing !== 'pca' && !preparation.categories?.length;
  return isOld && steps.every((step) => step.beforeFilling)
    ? { ...preparation, log: steps.length > 0 }
    : preparation;
}

export const preparationIn = (stored: StoredPreparation): Preparation =>
  v.parse(v.object(preparationSchema.entries), stored);
