import { joinSentences, say } from '#shared/messages/say';
import type { Preparation } from '#shared/prepare/preparation';
import { stepsThatAreOn, type StepChoice } from '#shared/prepare/step-choice';
import { sayStep } from '#shared/prepare/step-text';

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
