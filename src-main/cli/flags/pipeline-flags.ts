import { InvalidArgumentError, Option } from 'commander';
import { say } from '#shared/messages/say';
import { conditionIn, type Condition } from '#shared/prepare/condition';
import {
  DIVISORS,
  MISSING_POLICIES,
  SCALINGS,
  type Preparation,
} from '#shared/prepare/preparation';
import {
  isCellStep,
  LOG_FIRST,
  stepFrom,
  stepNames,
  stepUsage,
  type StepChoice,
} from '#shared/prepare/step-choice';
import { DEFAULT_IMPUTE_K } from '#shared/prepare/steps/impute';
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

/** `NAME[:ARGUMENTS][@COLUMNS]`. A flag that is given again adds a step. */
function step(text: string, earlier: StepChoice[] = []): StepChoice[] {
  const [head, kept] = text.split(/@(.*)/s) as [string, string?];
  const [typed, values] = head.normalize('NFKC').split(/:(.*)/s) as [string, string?];
  const name = stepNames().find((known) => known === typed.trim().toLowerCase());
  if (!name) throw new InvalidArgumentError(say('cli.needsOneOf', { allowed: stepUsages() }));
  if (kept !== undefined && !(kept.trim() && isCellStep(name)))
    throw new InvalidArgumentError(
      say('cli.needsCellStep', { steps: stepNames().filter(isCellStep) }),
    );
  const choice = stepFrom(name, values?.split(','));
  if (choice) return [...earlier, kept ? { ...choice, columns: list(kept) } : choice];
  throw new InvalidArgumentError(
    say('cli.needsStep', { usage: stepUsage(name), allowed: say(`step.${name}.allowed`) }),
  );
}
