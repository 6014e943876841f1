import type { Matrix } from '#shared/numeric/matrix';
import type { Preparation } from './preparation';
import type { StepChoice } from './step-choice';
import { featureNamed, type Feature } from './steps/feature';
import { fill } from './steps/fill';
import { STEPS } from './steps/registry';
import type { Learned, Step, StepOptions } from './steps/step';

/** A step of the user's list, or the filling of gaps. */
export type Stage = StepChoice | { name: 'fill'; options: StepOptions };

export type FittedStage = Stage & { learned: Learned };

/** The schemas have checked each stage's options against its own step. */
export const stepOf = ({ name }: Stage) => (name === 'fill' ? fill : STEPS[name]) as Step;

export const isChosen = <Given extends Stage>(stage: Given): stage is Given & StepChoice =>
  stage.name !== 'fill';

/** All that comes before centring and scaling, in order. */
export function stagesOf({ steps, missing }: Preparation): Stage[] {
  if (missing === 'drop') return steps;
  const before = steps.filter((step) => step.beforeFilling).length;
  return [...steps.slice(0, before), { name: 'fill', options: {} }, ...steps.slice(before)];
}

export const mixesFeatures = (stages: readonly Stage[]): boolean =>
  stages.some((stage) => stepOf(stage).mixes !== 'nothing');

export const learnsAnything = (stages: readonly Stage[]): boolean =>
  stages.some((stage) => stepOf(stage).learn);

/** It may overwrite the rows. */
export const runStages = (stages: readonly FittedStage[], rows: Matrix): Matrix =>
  stages.reduce(
    (done, stage) => stepOf(stage).apply(done, stage.options, stage.learned) ?? done,
    rows,
  );

export const featuresAfter = (
  stages: readonly FittedStage[],
  inputs: readonly string[],
): Feature[] =>
  stages.reduce(
    (before, stage) => stepOf(stage).features?.(before, stage.learned) ?? before,
    inputs.map(featureNamed),
  );

/** Rebuilt values are in the units that follow the last step that cannot be undone. */
export function splitByUndoing<Given extends Stage>(stages: readonly Given[]) {
  const end = stages.map((stage) => isChosen(stage) && !stepOf(stage).undo).lastIndexOf(true) + 1;
  return { lasting: stages.slice(0, end), undone: stages.slice(end).filter(isChosen) };
}
