import { DEFAULT_PREPARATION, type Scaling } from '#shared/prepare/preparation';
import { stepFrom, type StepChoice } from '#shared/prepare/step-choice';
import type { StepName } from '#shared/prepare/steps/registry';
import { offsetForZeros, type AsRead } from './adviser';

const MOST_VARIED = 500;
const USUAL_WINDOW = 11;

export type StartingPoints = ReturnType<typeof startingPoints>;

/** What each field usually does, with the options that suit this table. */
export function startingPoints(evidence: AsRead) {
  const features = evidence.names.length;
  const step = (name: StepName, ...typed: number[]) => stepFrom(name, typed.map(String)) ?? [];
  const window = Math.min(USUAL_WINDOW, features - 1 + (features % 2));
  const from = (scale: Scaling, ...steps: (StepChoice | never[])[]) => ({
    scale,
    steps: steps.flat(),
    missing: DEFAULT_PREPARATION.missing,
  });
  return {
    plain: from('standard'),
    spectra: from('none', step('snv'), step('savgol', window, 2, 1)),
    counts: from(
      'none',
      step('present', 0.5),
      step('total', 1e6),
      step('log', 2, 1),
      features > MOST_VARIED ? step('top', MOST_VARIED) : [],
    ),
    compositions: from('none', step('clr', offsetForZeros(evidence))),
    survey: { ...from('standard'), missing: 'pca' as const },
    timeSeries: from('none', step('diff')),
  };
}
