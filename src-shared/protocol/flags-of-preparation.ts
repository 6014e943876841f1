import { conditionText } from '#shared/prepare/condition';
import { DEFAULT_PREPARATION, type Preparation } from '#shared/prepare/preparation';
import { stepFlag, stepsThatAreOn } from '#shared/prepare/step-choice';
import { flag, listFlag } from './parts/flag';

/** Of a whole preparation, or of a change to one. */
export function flagsOfPreparation(
  { scale, divisor, missing, imputeK, steps = [], categories, where = [] }: Partial<Preparation>,
  usual: Partial<Preparation> = DEFAULT_PREPARATION,
): string[] {
  return [
    ...flag('--scale', scale, usual.scale),
    ...flag('--divisor', divisor, usual.divisor),
    ...flag('--missing', missing, usual.missing),
    ...(missing === 'pca' ? flag('--impute-k', imputeK) : []),
    ...stepsThatAreOn(steps).flatMap((step) =>
      step.beforeFilling ? ['--log'] : ['--step', stepFlag(step)],
    ),
    ...listFlag('--categories', categories),
    ...where.flatMap((condition) => ['--where', conditionText(condition)]),
  ];
}
