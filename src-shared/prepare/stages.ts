import type { Matrix } from '#shared/numeric/matrix';
import type { Note } from '#shared/table/note';
import type { Preparation } from './preparation';
import { isCellStep, stepsThatAreOn, type StepChoice } from './step-choice';
import { featureNamed, type Feature } from './steps/feature';
import { fill } from './steps/fill';
import { impute } from './steps/impute';
import { STEPS } from './steps/registry';
import type { Learned, Step, StepOptions } from './steps/step';

/** The ways to fill gaps. The choice for missing values adds one, so no list of steps names them. */
const FILLINGS = { fill, impute };

/** A step of the user's list, or the filling of gaps. */
export type Stage = StepChoice | { name: keyof typeof FILLINGS; options: StepOptions };
export type FittedStage = Stage & {
  learned: Learned;
  /** Of a step that works cell by cell: 1 for each feature that it changes. */
  changes?: Uint8Array;
  /** What its learning had to tell. */
  notes?: Note[];
};

export const isChosen = <Given extends Stage>(stage: Given): stage is Given & StepChoice =>
  !(stage.name in FILLINGS);

/** The schemas have checked each stage's options against its own step. */
export const stepOf = (stage: Stage) =>
  (isChosen(stage) ? STEPS[stage.name] : FILLINGS[stage.name]) as Step;

/** The steps at the head of the list that choose columns. The pipeline reads what they leave. */
export function sievesOf({ steps }: Preparation): StepChoice[] {
  const listed = stepsThatAreOn(steps).filter((step) => !step.beforeFilling);
  const end = listed.findIndex((step) => !stepOf(step).isSieve);
  return end < 0 ? listed : listed.slice(0, end);
}

/** All that comes between the columns and the centring and scaling, in order. */
export function stagesOf(preparation: Preparation): Stage[] {
  const [{ missing, imputeK }, sieves] = [preparation, sievesOf(preparation)];
  const steps = stepsThatAreOn(preparation.steps);
  const first = steps.filter((step) => step.beforeFilling);
  const fillings: Record<typeof missing, Stage[]> = {
    drop: [],
    mean: [{ name: 'fill', options: {} }],
    pca: [{ name: 'impute', options: { k: imputeK } }],
  };
  return [...first, ...fillings[missing], ...steps.slice(first.length + sieves.length)];
}

/** Whether the outputs are anything but the inputs, one for one. */
export const mixesFeatures = (stages: readonly Stage[]): boolean =>
  stages.some((stage) => isChosen(stage) && stepOf(stage).mixes !== 'nothing');

export const learnsAnything = (stages: readonly Stage[]): boolean =>
  stages.some((stage) => stepOf(stage).learns);

/** How many rows above it go into a row's result. */
export const rowsAboveFor = (stages: readonly Stage[]): number =>
  stages.filter((stage) => stepOf(stage).mixes === 'neighbouring rows').length;

/** Ties a stage to the features that reach it. */
export function fittedStage(
  stage: Stage,
  learned: Learned,
  before: readonly Feature[],
): FittedStage {
  if (!isChosen(stage) || !isCellStep(stage.name)) return { ...stage, learned };
  const wanted = stage.columns && new Set(stage.columns);
  const changes = Uint8Array.from(before, ({ column }) => Number(wanted?.has(column) ?? true));
  return { ...stage, learned, changes };
}

function runStage(rows: Matrix, stage: FittedStage): Matrix {
  const { options, learned, changes } = stage;
  const isPartial = changes && (changes.length < rows.columns || changes.includes(0));
  const before = isPartial && rows.values.slice();
  const after = stepOf(stage).apply(rows, options, learned) ?? rows;
  if (before)
    for (let at = 0; at < before.length; at++)
      if (!changes[at % rows.columns]) after.values[at] = before[at];
  return after;
}

/** It may overwrite the rows. */
export const runStages = (stages: readonly FittedStage[], rows: Matrix): Matrix =>
  stages.reduce(runStage, rows);

/** Of a list with an item for each feature that reaches these stages, those that leave them. */
export const keptBy = <Item>(stages: readonly FittedStage[], items: readonly Item[]): Item[] =>
  stages.reduce(
    (before, stage) =>
      stepOf(stage)
        .keeps?.(stage.learned)
        .map((at) => before[at]) ?? before,
    [...items],
  );

export const featuresAfter = (
  stages: readonly FittedStage[],
  inputs: readonly string[],
): Feature[] => keptBy(stages, inputs).map(featureNamed);

/**
 * Rebuilt values are in the units that follow the last step that cannot be undone. Dropping features
 * changes no unit, so `lasting` drops them all, and `undone` works on the features that are left.
 */
export function splitByUndoing(stages: readonly FittedStage[]) {
  const drops = (stage: Stage) => stepOf(stage).keeps !== undefined;
  const isLasting = (stage: Stage) => isChosen(stage) && !stepOf(stage).undo && !drops(stage);
  const end = stages.map(isLasting).lastIndexOf(true) + 1;
  const rest = stages.slice(end).filter(isChosen);
  const undone = rest.flatMap((stage, at): FittedStage[] => {
    if (!stage.changes) return [];
    const left = <Item>(items: readonly Item[]) => keptBy(rest.slice(at), items);
    const learned = Object.entries(stage.learned).map(([key, list]) => [key, left(list)] as const);
    return [
      {
        ...stage,
        learned: Object.fromEntries(learned),
        changes: Uint8Array.from(left([...stage.changes])),
      },
    ];
  });
  const last = stages.slice(0, end).filter(isChosen).at(-1);
  return { lasting: [...stages.slice(0, end), ...rest.filter(drops)], last, undone };
}
