// Which way an indicator runs. The user says that less is better by reversing it.
import type { StepChoice } from './step-choice';

export const isReversal = ({ name, isOff }: StepChoice): boolean => name === 'reverse' && !isOff;

const reverses = (step: StepChoice, column: string) =>
  isReversal(step) && (step.columns?.includes(column) ?? true);

export const isReversed = (steps: readonly StepChoice[], column: string): boolean =>
  steps.filter((step) => reverses(step, column)).length % 2 === 1;

/** The steps with one of `all` the columns running the other way. The last reversal takes the change. */
export function withOtherDirection(
  steps: readonly StepChoice[],
  column: string,
  all: readonly string[],
): StepChoice[] {
  const last = steps.map(isReversal).lastIndexOf(true);
  if (last < 0) return [...steps, { name: 'reverse', options: {}, columns: [column] }];
  const before = steps[last].columns ?? all;
  const columns = before.includes(column)
    ? before.filter((each) => each !== column)
    : [...before, column];
  return steps.flatMap((step, at) =>
    at !== last ? [step] : columns.length > 0 ? [{ ...step, columns }] : [],
  );
}
