import { InvalidArgumentError, Option } from 'commander';
import { say } from '#shared/messages/say';
import { conditionIn, type Condition } from '#shared/prepare/condition';
import {
  DEFAULT_IMPUTE_K,
  DIVISORS,
  MISSING_POLICIES,
  SCALINGS,
  type Preparation,
} from '#shared/prepare/preparation';
import {
  LOG_FIRST,
  stepFields,
  stepFrom,
  stepNames,
  stepUsage,
  type StepChoice,
} from '#shared/prepare/step-choice';
import type { StepName } from '#shared/prepare/steps/registry';
import { list, wholeNumber } from './flag-values';
import { choice, flag, given } from './option';

export interface PipelineFlags extends Partial<Omit<Preparation, 'steps'>> {
  log?: boolean;
  step?: StepChoice[];
}

export const pipelineFlags = (): Option[] => [
  choice('--scale <how>', 'flag.scale', SCALINGS),
  choice('--divisor <d>', 'flag.divisor', DIVISORS),
  choice('--missing <how>', 'flag.missing', MISSING_POLICIES),
  flag('--impute-k <n>', 'flag.imputeK').argParser(wholeNumber(1)).default(DEFAULT_IMPUTE_K),
  flag('--log', 'flag.log'),
  new Option('--step <step>', `${say('flag.step')} ${stepUsages()}`).argParser(step),
  flag('--categories <list>', 'flag.categories').argParser(list),
  flag('--where <condition>', 'flag.where').argParser(condition),
];

/** Each of `--log` and `--step` stands in for its own part of a project's list. */
export function preparationWith(saved: Preparation, flags: PipelineFlags): Preparation {
  const first = flags.log ? [LOG_FIRST] : saved.steps.filter((each) => each.beforeFilling);
  return {
    ...saved,
    ...given(flags, 'scale', 'divisor', 'missing', 'imputeK', 'categories', 'where'),
    steps: [...first, ...(flags.step ?? saved.steps.filter((each) => !each.beforeFilling))],
  };
}

function condition(text: string, earlier: Condition[] = []): Condition[] {
  const found = conditionIn(text);
  if (found) return [...earlier, found];
  throw new InvalidArgumentError(say('cli.needsCondition'));
}

const stepUsages = (): string => stepNames().map(stepUsage).join(', ');

/** `NAME` or `NAME:ARGUMENTS`. A flag that is given again adds a step. */
function step(text: string, earlier: StepChoice[] = []): StepChoice[] {
  const [typed, ...rest] = text.normalize('NFKC').split(':');
  const name = stepNames().find((known) => known === typed.trim().toLowerCase());
  if (!name) throw new InvalidArgumentError(say('cli.needsOneOf', { allowed: stepUsages() }));
  const choice = stepFrom(name, rest.length > 0 ? rest.join(':').split(',') : []);
  if (choice) return [...earlier, choice];
  throw new InvalidArgumentError(
    say('cli.needsStep', { usage: stepUsage(name), allowed: stepAllowed(name) }),
  );
}

const stepAllowed = (name: StepName): string =>
  stepFields(name)
    .map(({ option, values }) =>
      say('cli.stepArgument', {
        option: option.toUpperCase(),
        values: values?.join(', ') ?? 'none',
      }),
    )
    .join('');
