// A loading of a reversed feature has the other sign than its bare name would lead one to think.
import { say } from '#shared/messages/say';
import { isReversal, isReversed } from './directions';
import type { Pipeline } from './pipeline';
import type { StepChoice } from './step-choice';

const MARK = '(R)';

/** Each feature's name, for where a sign stands beside it. */
export const signedNames = (
  { features, preparation }: Pipeline,
  chosen: readonly number[] = [...features.keys()],
): string[] =>
  chosen.map((feature) => {
    const { name, column, level } = features[feature];
    return level === undefined && isReversed(preparation.steps, column) ? `${name} ${MARK}` : name;
  });

export const reversedCaption = (steps: readonly StepChoice[]): string | false =>
  steps.some(isReversal) && say('printed.reversed', { mark: MARK });
