import { stepOf } from '#shared/prepare/stages';
import type { StepChoice } from '#shared/prepare/step-choice';
import { analyse } from '#engine/fit/analyse';
import type { Analysis } from '#engine/fit/analysis';
import { unlessOutsideStep } from '#engine/fit/check-steps';
import { remembered } from '#engine/runtime/remembered';

const smooths = (step: StepChoice) => !step.isOff && stepOf(step).smooths;

export const isSmoothed = ({ request }: Analysis): boolean =>
  request.preparation.steps.some(smooths);

/**
 * The same fit without the steps that smooth. A linear filter adds no component to the signal, so
 * the count holds for both. Null where a later step cannot take the rough values.
 */
export const unsmoothed = remembered((analysis: Analysis, work) => {
  const { table, request } = analysis;
  const steps = request.preparation.steps.filter((step) => !smooths(step));
  const preparation = { ...request.preparation, steps };
  const rough = { ...request, preparation, wanted: { k: 1 }, needsSpectrum: true };
  return unlessOutsideStep(analyse(table, rough, work, analysis));
});
