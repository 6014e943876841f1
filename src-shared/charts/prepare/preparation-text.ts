import { joinSentences, say } from '#shared/messages/say';
import type { Preparation } from '#shared/prepare/preparation';
import { stepFields, stepsThatAreOn, type StepChoice } from '#shared/prepare/step-choice';
import { sayOption, sayStep } from '#shared/prepare/step-text';
import { DEFAULT_IMPUTE_K } from '#shared/prepare/steps/impute';

/** A preparation in a few words. Rows with gaps are left out unless it says otherwise. */
export function sayPreparation(preparation: Preparation): string {
  const { steps, scale, missing, categories = [], where = [] } = preparation;
  const names = stepsThatAreOn(steps).map((step) => sayStep(step));
  return joinSentences([
    where.length > 0 && say('prepare.brief.where', { count: where.length }),
    missing !== 'drop' && say('prepare.brief.filled', { missing }),
    names.length > 0 && say('prepare.brief.steps', { steps: names.join(' → ') }),
    categories.length > 0 && say('prepare.brief.categories', { count: categories.length }),
    say('prepare.brief.scale', { scale }),
  ]);
}

export const sayListedStep = (step: StepChoice): string =>
  step.beforeFilling ? say('side.steps.first', { step: sayStep(step) }) : sayStep(step);

/** What its few words leave unsaid, each under the place that it has in the preparation. */
function detailsOf({ steps, missing, imputeK, categories = [], divisor }: Preparation): string[] {
  const setting = (name: string, value: string | number) => say('trials.setting', { name, value });
  return [
    ...stepsThatAreOn(steps).flatMap((step) => [
      step.beforeFilling ? sayListedStep(step) : '',
      ...stepFields(step.name).map(({ option }) =>
        setting(sayOption(step, option), step.options[option] ?? ''),
      ),
      step.columns
        ? say('prepare.step.columns', { count: step.columns.length, columns: step.columns })
        : '',
    ]),
    missing === 'pca' ? setting(say('prepare.gaps.k'), imputeK ?? DEFAULT_IMPUTE_K) : '',
    categories.join(', '),
    setting(say('side.divisor'), say(`side.divisor.${divisor}`)),
  ];
}

/** Each in a few words. Those that would read alike also give what they differ in. */
export function sayPreparationsApart(preparations: Preparation[]): string[] {
  const said = preparations.map((each) => ({ brief: sayPreparation(each), all: detailsOf(each) }));
  return said.map(({ brief, all }) => {
    const alike = said.filter((other) => other.brief === brief);
    const own = all.filter((text, at) => text && alike.some((other) => other.all[at] !== text));
    return own.length > 0 ? say('trials.apart', { brief, details: own.join(', ') }) : brief;
  });
}
