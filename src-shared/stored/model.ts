import * as v from 'valibot';
import { basisOf, plainLoadings } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import { spectrumOf } from '#shared/decompose/spectrum';
import { turned } from '#shared/decompose/varimax';
import { matrixOf } from '#shared/numeric/matrix';
import { featurePositions, rebuiltNamesOf } from '#shared/prepare/constants';
import type { Pipeline } from '#shared/prepare/pipeline';
import { DIVISORS_OF } from '#shared/prepare/scaling';
import {
  featuresAfter,
  isChosen,
  mixesFeatures,
  stagesOf,
  stepOf,
  type FittedStage,
} from '#shared/prepare/stages';
import { namesOfFeatures } from '#shared/prepare/steps/feature';
import { migration, type Migration } from './migration';
import { model1 } from './model-1';
import {
  preparationIn,
  preparationOf1,
  storedPreparation,
  storedPreparationSchema,
} from './stored-preparation';

export const MODEL_MIGRATIONS: Migration[] = [
  // Version 1 read the features alone, and had a value to fill with for each of them.
  migration(model1, ({ preparation, fill, ...model }) => {
    const [inputs, mean] = [[...model.features], [...(fill ?? [])]];
    for (const { name, position, value } of model.constants) {
      const prepared = preparation.log ? Math.log1p(value ?? 0) : (value ?? 0);
      inputs.splice(position, 0, name);
      mean.splice(position, 0, Number.isFinite(prepared) ? prepared : 0);
    }
    const learned = [...(preparation.log ? [{}] : []), ...(fill ? [{ mean }] : [])];
    return { ...model, preparation: preparationOf1(preparation), inputs, learned };
  }),
];

const entries = v.strictObject({
  ...model1.entries,
  preparation: storedPreparationSchema,
  /** Like the switch `log`, only for programs that read version 1. */
  fill: v.optional(model1.entries.fill),
  inputs: model1.entries.features,
  /** For each stage, in order. */
  learned: v.array(v.record(v.string(), model1.entries.mean)),
});

export type StoredModel = v.InferOutput<typeof entries>;

/** The first entry that does not fit the others. */
function misfitIn(stored: StoredModel): keyof StoredModel | undefined {
  const { features, components, eigenvalues, rotation, constants, trainingScores } = stored;
  const [p, k] = [features.length, components.length];
  const areAll = (length: number, arrays: (number[] | null)[]) =>
    arrays.every((each) => (each?.length ?? length) === length);
  const fits: Partial<Record<keyof StoredModel, boolean>> = {
    inputs: new Set(stored.inputs).size === stored.inputs.length,
    learned: isLearnedWhole(stored),
    mean: areAll(p, [stored.mean]),
    meanRemainder: areAll(p, [stored.meanRemainder]),
    scale: areAll(p, [stored.scale]),
    variance: areAll(p, [stored.variance]),
    eigenvalues: eigenvalues.length < stored.rows && eigenvalues[k - 1] > 0,
    components: areAll(p, components),
    rotation: !rotation || (rotation.length === k && areAll(k, rotation)),
    constants: constants.every(
      ({ position }, at) =>
        position > (constants[at - 1]?.position ?? -1) && position < p + constants.length,
    ),
    trainingScores: areAll(Math.min(k, trainingScores[0]?.length ?? 0), trainingScores),
  };
  const misfit = (Object.keys(fits) as (keyof StoredModel)[]).find((key) => !fits[key]);
  if (misfit) return misfit;
  const outputs = namesOfFeatures(featuresAfter(stagesIn(stored), stored.inputs));
  return String(outputs) === String(rebuiltNamesOf(stored)) ? undefined : 'features';
}

const stagesIn = ({ preparation, learned }: StoredModel): FittedStage[] =>
  stagesOf(preparation).map((stage, at) => ({ ...stage, learned: learned[at] }));

function isLearnedWhole(stored: StoredModel): boolean {
  const stages = stagesIn(stored);
  if (stages.length !== stored.learned.length) return false;
  return stages.every((stage, at) => {
    const { length } = featuresAfter(stages.slice(0, at), stored.inputs);
    return Object.keys(stepOf(stage).learn ?? {}).every(
      (key) => stage.learned[key]?.length === length,
    );
  });
}

export const modelSchema = v.pipe(
  entries,
  v.rawCheck(({ dataset, addIssue }) => {
    const key = dataset.typed && misfitIn(dataset.value);
    if (!key) return;
    const input = dataset.value;
    addIssue({ path: [{ type: 'object', origin: 'value', input, key, value: input[key] }] });
  }),
);

/** With the same fit and basis that the table's own analysis had. */
export function modelOf(stored: StoredModel): Model {
  const preparation = preparationIn(stored.preparation);
  const { rows, inputs, constants, scores, rotation: turn } = stored;
  const stages = stagesIn(stored);
  const outputs = featuresAfter(stages, inputs);
  const pipeline: Pipeline = {
    ...{ preparation, inputs, stages, constants, rows },
    features: featurePositions(stored).map((position) => outputs[position]),
    divisor: DIVISORS_OF[preparation.divisor](rows),
    mean: Float64Array.from(stored.mean),
    meanRemainder: Float64Array.from(stored.meanRemainder),
    scale: Float64Array.from(stored.scale),
    variance: Float64Array.from(stored.variance),
  };
  const decomposition = {
    ...spectrumOf(stored.eigenvalues),
    components: matrixOf(stored.components),
  };
  const k = stored.components.length;
  const rotated = turn && turned(plainLoadings(decomposition, k), matrixOf(turn));
  const basis = basisOf(decomposition, { k, scores, rotation: turn ? 'varimax' : 'none' }, rotated);
  return { pipeline, decomposition, basis };
}

/** What a model's file says of its pipeline. */
export function storedPipeline(pipeline: Pipeline) {
  const { inputs, stages, features, constants, rows } = pipeline;
  const preparation = storedPreparation(pipeline.preparation);
  const means = stages.find((stage) => !isChosen(stage))?.learned.mean;
  const fill = means ? featurePositions(pipeline).map((output) => means[output]) : null;
  return {
    ...{ inputs, preparation, learned: stages.map(({ learned }) => learned) },
    ...('log' in preparation && { fill }),
    ...{ features: namesOfFeatures(features), constants, rows },
    mean: [...pipeline.mean],
    meanRemainder: [...pipeline.meanRemainder],
    scale: [...pipeline.scale],
    variance: [...pipeline.variance],
  };
}

/** The columns that new rows must have. Where no step mixes features, a constant is not needed. */
export const neededInputs = (stored: StoredModel): string[] =>
  mixesFeatures(stored.preparation.steps) ? stored.inputs : stored.features;
