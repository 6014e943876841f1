import * as v from 'valibot';
import { matrixOf } from '../linalg/matrix';
import { multiply } from '../linalg/products';
import type { Model } from '../pca/model';
import { keepRotation, loadingsOf } from '../pca/reduction';
import { DIVISORS_OF } from '../pca/scaling';
import type { Reduction } from '../pca/settings';
import { spectrumOf } from '../pca/spectrum';
import { finite, index, scores } from '../questions/schemas';
import { preparationSchema } from '../setup';
import { DECIMAL_MARKS } from '../table/settings';

const names = v.array(v.string());
/** One check for a whole array, which may hold millions. */
const numbers = (isAllowed: (value: number) => boolean = () => true) =>
  v.custom<number[]>(
    (input) =>
      Array.isArray(input) &&
      input.every((value: number) => Number.isFinite(value) && isAllowed(value)),
  );

const entries = v.strictObject({
  features: v.pipe(names, v.nonEmpty()),
  preparation: preparationSchema,
  rows: v.pipe(index, v.minValue(2)),
  mean: numbers(),
  meanRemainder: numbers(),
  scale: numbers((value) => value > 0),
  variance: numbers((value) => value >= 0),
  fill: v.nullable(numbers()),
  eigenvalues: numbers((value) => value >= 0),
  components: v.pipe(v.array(numbers()), v.nonEmpty()),
  scores,
  rotation: v.nullable(v.array(numbers())),
  newRowQ: v.nullable(v.strictObject({ mean: finite, variance: finite })),
  /** `position` is among the columns of a rebuilt table. */
  constants: v.array(
    v.strictObject({ name: v.string(), position: index, value: v.nullable(finite) }),
  ),
  ignored: names,
  missingMarkers: names,
  decimal: v.picklist(DECIMAL_MARKS),
  transposed: v.boolean(),
  trainingScores: v.array(numbers()),
});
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
