import { say, type Phrase } from '#shared/messages/say';
import type { StepChoice } from './step-choice';

/** Its `name`, its sentence for a `method`, or what it `needs` of a value. */
export const stepPhrase = (
  { name, options }: StepChoice,
  part: 'name' | 'method' | 'needs' = 'name',
): Phrase => ({ key: `step.${name}.${part}`, params: options });

export function sayStep(...step: Parameters<typeof stepPhrase>): string {
  const { key, params } = stepPhrase(...step);
  return say(key, params);
}
