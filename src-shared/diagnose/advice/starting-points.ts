import { DEFAULT_PREPARATION, type Scaling } from '#shared/prepare/preparation';
import { stepFrom, type StepChoice } from '#shared/prepare/step-choice';
import { DEFAULT_IMPUTE_K } from '#shared/prepare/steps/impute';
import type { StepName } from '#shared/prepare/steps/registry';
import { offsetForZeros, type AsRead, type Proposal } from './adviser';
import { besideAxis } from './off-axis';

const MOST_VARIED = 500;
const USUAL_WINDOW = 11;
const FEWEST_TO_PREDICT = DEFAULT_IMPUTE_K + 2;

export type StartingPoints = ReturnType<typeof startingPoints>;

/** What each field usually does, with the options that suit this table. */
export function startingPoints(evidence: AsRead) {
  const features = evidence.names.length;
  const step = (name: StepName, ...typed: number[]) => stepFrom(name, typed.map(String)) ?? [];
  const window = Math.min(USUAL_WINDOW, features - 1 + (features % 2));
  const from = (scale: Scaling, ...steps: (StepChoice | never[])[]): Proposal => ({
    change: { scale, steps: steps.flat(), missing: DEFAULT_PREPARATION.missing },
  });
  return {
    plain: from('standard'),
    spectra: {
      ...from('none', step('snv'), step('savgol', window, 2, 1)),
      labels: besideAxis(evidence.names),
    },
    counts: from(
      'none',
      step('present', 0.5),
      step('total', 1e6),
      step('log', 2, 1),
      features > MOST_VARIED ? step('top', MOST_VARIED) : [],
    ),
    compositions: from('none', step('clr', offsetForZeros(evidence))),
    survey: {
      change: {
        ...from('standard').change,
        missing: features >= FEWEST_TO_PREDICT ? 'pca' : 'mean',
      },
    },
    timeSeries: from('none', step('diff')),
  } satisfies Record<string, Proposal>;
}
