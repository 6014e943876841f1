import * as v from 'valibot';
import { keepRotation, loadingsOf } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import type { Reduction } from '#shared/decompose/settings';
import { spectrumOf } from '#shared/decompose/spectrum';
import { matrixOf } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { DIVISORS_OF } from '#shared/prepare/scaling';
import type { Migration } from './migration';
import { model1 } from './model-1';

export const MODEL_MIGRATIONS: Migration[] = [];

const entries = model1;
export type StoredModel = v.InferOutput<typeof entries>;

/** The first entry that does not fit the others. */
function misfitIn(stored: StoredModel): keyof StoredModel | undefined {
  const { features, components, eigenvalues, rotation, constants, trainingScores } = stored;
  const [p, k] = [features.length, components.length];
  const areAll = (length: number, arrays: (number[] | null)[]) =>
    arrays.every((each) => (each?.length ?? length) === length);
  const fits: Partial<Record<keyof StoredModel, boolean>> = {
    features: new Set(features).size === p,
    mean: areAll(p, [stored.mean]),
    meanRemainder: areAll(p, [stored.meanRemainder]),
    scale: areAll(p, [stored.scale]),
    variance: areAll(p, [stored.variance]),
    fill: areAll(p, [stored.fill]),
    eigenvalues: eigenvalues.length < stored.rows && eigenvalues[k - 1] > 0,
    components: areAll(p, components),
    rotation: !rotation || (rotation.length === k && areAll(k, rotation)),
    constants: constants.every(
      ({ position }, at) =>
        position > (constants[at - 1]?.position ?? -1) && position < p + constants.length,
    ),
    trainingScores: areAll(Math.min(k, trainingScores[0]?.length ?? 0), trainingScores),
  };
  return (Object.keys(fits) as (keyof StoredModel)[]).find((key) => !fits[key]);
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

export function rebuiltNamesOf({ features, constants }: StoredModel): string[] {
  const names = [...features];
  for (const { name, position } of constants) names.splice(position, 0, name);
  return names;
}

/** A stored model, with the same fit and scoring that the table's own analysis had. */
export interface SavedModel {
  stored: StoredModel;
  model: Model;
  scoring: Required<Pick<Reduction, 'k' | 'scores' | 'rotation'>>;
}

export function savedModelOf(stored: StoredModel): SavedModel {
  const { rows, preparation, scores } = stored;
  const k = stored.components.length;
  const model: Model = {
    rows,
    divisor: DIVISORS_OF[preparation.divisor](rows),
    log: preparation.log,
    mean: Float64Array.from(stored.mean),
    meanRemainder: Float64Array.from(stored.meanRemainder),
    scale: Float64Array.from(stored.scale),
    variance: Float64Array.from(stored.variance),
    spectrum: spectrumOf(stored.eigenvalues),
    components: matrixOf(stored.components),
  };
  if (stored.rotation) {
    const turn = matrixOf(stored.rotation);
    const variances = stored.rotation.map((row) =>
      row.reduce((sum, entry, j) => sum + entry * entry * stored.eigenvalues[j], 0),
    );
    keepRotation(model, { turn, variances, loadings: multiply(turn, loadingsOf(model, { k })) });
  }
  return { stored, model, scoring: { k, scores, rotation: stored.rotation ? 'varimax' : 'none' } };
}
