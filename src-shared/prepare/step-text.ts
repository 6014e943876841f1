import { say, type MessageKey, type Phrase } from '#shared/messages/say';
import { stepFields, type StepChoice } from './step-choice';

/**
 * Its `name`, a `hint` of one line, its sentence for a `method`, what it `needs` of a value, or
 * what options are `allowed`. An option that is absent reads `none`, and `scope` tells whether the step is kept to some `columns`.
 */
export const stepPhrase = (
  { name, options, columns }: StepChoice,
  part: 'name' | 'hint' | 'method' | 'needs' | 'allowed' = 'name',
): Phrase => ({
  key: `step.${name}.${part}`,
  params: {
    ...Object.fromEntries(
      stepFields(name).map(({ option }) => [option, options[option] ?? 'none']),
    ),
    scope: columns ? 'some' : 'all',
    columns: columns ?? [],
  },
});

export function sayStep(...step: Parameters<typeof stepPhrase>): string {
  const { key, params } = stepPhrase(...step);
  return say(key, params);
}

export const sayOption = ({ name }: StepChoice, option: string): string =>
  say(`step.${name}.option.${option}` as MessageKey);
