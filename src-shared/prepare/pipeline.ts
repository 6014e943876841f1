import type { Matrix } from '#shared/numeric/matrix';
import type { Category } from './categories';
import { featurePositions, rebuiltNamesOf, type Constant } from './constants';
import type { Preparation } from './preparation';
import type { Standardisation } from './scaling';
import { splitByUndoing, stepOf, type FittedStage } from './stages';
import { namesOfFeatures, type Feature } from './steps/feature';

/** Gap filling, the steps, centring and scaling, with all that they learned from the fitted rows. */
export interface Pipeline extends Standardisation {
  preparation: Preparation;
  /** The names of the columns that it reads. */
  inputs: string[];
  stages: FittedStage[];
  categories: Category[];
  /** The stages' outputs, and then the levels, are the features with the constants among them. */
  features: Feature[];
  constants: Constant[];
}

/** What a thread needs to take features back to the units of rebuilt rows. */
export interface Undoing {
  stages: FittedStage[];
  /** Each feature's position among the stages' outputs. */
  outputs: number[];
}

export const undoingOf = (pipeline: Pipeline): Undoing => ({
  stages: splitByUndoing(pipeline.stages).undone,
  outputs: featurePositions(pipeline),
});

export function undoOutput(stages: readonly FittedStage[], output: number) {
  const undos = stages.flatMap(
    (stage) =>
      (stage.changes?.[output] && stepOf(stage).undo?.(output, stage.options, stage.learned)) || [],
  );
  return (value: number) => undos.reduceRight((done, undo) => undo(done), value);
}

export const undoFeature = ({ stages, outputs }: Undoing, feature: number) =>
  undoOutput(stages, outputs[feature]);

/** A copy, unless there is nothing to undo. */
export function undone(rows: Matrix, undoing: Undoing): Matrix {
  if (undoing.stages.length === 0) return rows;
  const undos = undoing.outputs.map((_, feature) => undoFeature(undoing, feature));
  return { ...rows, values: rows.values.map((value, at) => undos[at % rows.columns](value)) };
}

export const rebuiltNames = ({ features, constants }: Pipeline): string[] =>
  rebuiltNamesOf({ features: namesOfFeatures(features), constants });

/** Takes a feature's entry of Z back to the units of rebuilt rows. */
export function fromZ({ mean, meanRemainder, scale }: Pipeline, undoing: Undoing, feature: number) {
  const undo = undoFeature(undoing, feature);
  return (z: number) => undo(z * scale[feature] + meanRemainder[feature] + mean[feature]);
}
