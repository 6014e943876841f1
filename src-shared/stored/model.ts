import * as v from 'valibot';
import { basisOf, plainLoadings, type Basis } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import { flipped, turned } from '#shared/decompose/rotation';
import { isOblique, type Settled } from '#shared/decompose/settings';
import { spectrumOf } from '#shared/decompose/spectrum';
import { arraysOf, matrixOf } from '#shared/numeric/matrix';
import { levelFeatures, MOST_LEVELS } from '#shared/prepare/categories';
import { featurePositions, rebuiltNamesOf } from '#shared/prepare/constants';
import type { Pipeline } from '#shared/prepare/pipeline';
import { DIVISORS_OF } from '#shared/prepare/scaling';
import {
  featuresAfter,
  fittedStage,
  isChosen,
  mixesFeatures,
  stagesOf,
  stepOf,
  type FittedStage,
} from '#shared/prepare/stages';
import { namesOfFeatures } from '#shared/prepare/steps/feature';
import { index } from '#shared/protocol/parts/schemas';
import { readingSchema } from '#shared/protocol/reading';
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
  /** How the training table's cells were read. `units` are those that followed a feature's numbers. */
  readAs: readingSchema.entries.readAs,
  belowLimit: readingSchema.entries.belowLimit,
  units: v.optional(v.array(v.strictTuple([v.string(), v.string()]))),
  /** How `rotation` was found, where not by varimax. It includes the flips; `components` do not. */
  oblique: v.optional(v.picklist(['promax', 'oblimin'])),
  flips: v.optional(v.array(index)),
  names: v.optional(model1.entries.ignored),
  /** The names of the training table's labels, in its order. */
  labels: v.optional(model1.entries.ignored),
  /** Only where `eigenvalues` holds the leading ones alone. */
  totalVariance: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  inputs: model1.entries.ignored,
  /** For each stage, in order. */
  learned: v.array(v.record(v.string(), model1.entries.mean)),
  categories: v.optional(
    v.array(
      v.strictObject({
        column: v.string(),
        levels: v.pipe(model1.entries.ignored, v.maxLength(MOST_LEVELS)),
        shares: model1.entries.mean,
      }),
    ),
    [],
  ),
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
    learned: stagesIn(stored) !== null,
    categories: stored.categories.every(({ levels, shares }) => levels.length === shares.length),
    mean: areAll(p, [stored.mean]),
    meanRemainder: areAll(p, [stored.meanRemainder]),
    scale: areAll(p, [stored.scale]),
    variance: areAll(p, [stored.variance]),
    eigenvalues: eigenvalues.length < stored.rows && eigenvalues[k - 1] > 0,
    components: areAll(p, components),
    flips: (stored.flips ?? []).every((component) => component < k),
    names: !stored.names || (stored.names.length === k && new Set(stored.names).size === k),
    rotation: !rotation || (rotation.length === k && areAll(k, rotation)),
    constants: constants.every(
      ({ position }, at) =>
        position > (constants[at - 1]?.position ?? -1) && position < p + constants.length,
    ),
    trainingScores: areAll(Math.min(k, trainingScores[0]?.length ?? 0), trainingScores),
  };
  const misfit = (Object.keys(fits) as (keyof StoredModel)[]).find((key) => !fits[key]);
  if (misfit) return misfit;
  const outputs = namesOfFeatures(outputsOf(stored, stagesIn(stored) ?? []));
  return String(outputs) === String(rebuiltNamesOf(stored)) ? undefined : 'features';
}

/** Null where what was learned does not fit the stages, or the features that reach them. */
function stagesIn({ preparation, learned, inputs }: StoredModel): FittedStage[] | null {
  const stages: FittedStage[] = [];
  for (const stage of stagesOf(preparation)) {
    const [lists, before] = [learned.at(stages.length), featuresAfter(stages, inputs)];
    const isWhole = (key: string) => {
      const rows = lists && key in lists ? lists[key].length / before.length : 0;
      return before.length === 0 || (rows >= 1 && Number.isInteger(rows));
    };
    if (!lists || !(stepOf(stage).learns?.keys ?? []).every(isWhole)) return null;
    stages.push(fittedStage(stage, lists, before));
  }
  return stages.length === learned.length ? stages : null;
}

const outputsOf = ({ inputs, categories }: StoredModel, stages: FittedStage[]) => [
  ...featuresAfter(stages, inputs),
  ...levelFeatures(categories),
];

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
  const { rows, inputs, categories, constants, rotation: turn } = stored;
  const stages = stagesIn(stored) ?? [];
  const outputs = outputsOf(stored, stages);
  const pipeline: Pipeline = {
    ...{ preparation, inputs, stages, categories, constants, rows },
    features: featurePositions(stored).map((position) => outputs[position]),
    divisor: DIVISORS_OF[preparation.divisor](rows),
    mean: Float64Array.from(stored.mean),
    meanRemainder: Float64Array.from(stored.meanRemainder),
    scale: Float64Array.from(stored.scale),
    variance: Float64Array.from(stored.variance),
  };
  const decomposition = {
    ...spectrumOf(stored.eigenvalues, stored.totalVariance),
    components: matrixOf(stored.components),
  };
  const scoring = scoringOf(stored);
  const unflipped = turn && flipped(matrixOf(turn), scoring.flips);
  const rotated =
    unflipped && turned(plainLoadings(decomposition, scoring.k), unflipped, scoring.rotation);
  const basis = basisOf(decomposition, scoring, rotated);
  return { pipeline, decomposition, basis };
}

/** What a model's file says of its pipeline. */
export function storedPipeline(pipeline: Pipeline) {
  const { inputs, stages, categories, features, constants, rows } = pipeline;
  const preparation = storedPreparation(pipeline.preparation);
  const means = stages.find((stage) => !isChosen(stage))?.learned.mean;
  const fill = means ? featurePositions(pipeline).map((output) => means[output]) : null;
  return {
    ...{ inputs, preparation, categories, learned: stages.map(({ learned }) => learned) },
    ...('log' in preparation && { fill }),
    ...{ features: namesOfFeatures(features), constants, rows },
    mean: [...pipeline.mean],
    meanRemainder: [...pipeline.meanRemainder],
    scale: [...pipeline.scale],
    variance: [...pipeline.variance],
  };
}

/** The columns that new rows must have, categories last. Unless a step mixes features, no constant. */
export function neededInputs({
  preparation,
  inputs,
  constants,
  categories,
}: StoredModel): string[] {
  const spared = new Set(
    mixesFeatures(stagesOf(preparation)) ? [] : constants.map(({ name }) => name),
  );
  return [...inputs.filter((name) => !spared.has(name)), ...categories.map(({ column }) => column)];
}

export const scoringOf = ({
  components,
  scores,
  rotation,
  oblique,
  flips = [],
  names = [],
}: StoredModel): Settled => ({
  ...{ k: components.length, scores, flips, componentNames: names },
  rotation: rotation ? (oblique ?? 'varimax') : 'none',
});

/** What a model's file says of its basis. */
export const storedBasis = ({ k, scores, turn, rotation, flips, names }: Basis) => ({
  ...{ scores, flips: flips.filter((component) => component < k), names },
  rotation: turn && arraysOf(turn),
  ...(isOblique(rotation) && { oblique: rotation }),
});
