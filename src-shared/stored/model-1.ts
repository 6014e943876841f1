// Version 1 of a model, as it was released. Files hold it, so it never changes.
import * as v from 'valibot';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const names = v.array(v.string());
/** One check for a whole array, which may hold millions. */
const numbers = (isAllowed: (value: number) => boolean = () => true) =>
  v.custom<number[]>(
    (input) =>
      Array.isArray(input) &&
      input.every((value: number) => Number.isFinite(value) && isAllowed(value)),
  );

export const model1 = v.strictObject({
  features: v.pipe(names, v.nonEmpty()),
  preparation: v.strictObject({
    scale: v.picklist(['standard', 'range', 'pareto', 'none']),
    divisor: v.picklist(['n-1', 'n']),
    missing: v.picklist(['drop', 'mean']),
    log: v.boolean(),
  }),
  rows: v.pipe(index, v.minValue(2)),
  mean: numbers(),
  meanRemainder: numbers(),
  scale: numbers((value) => value > 0),
  variance: numbers((value) => value >= 0),
  fill: v.nullable(numbers()),
  eigenvalues: numbers((value) => value >= 0),
  components: v.pipe(v.array(numbers()), v.nonEmpty()),
  scores: v.picklist(['centred', 'whitened', 'uncentred']),
  rotation: v.nullable(v.array(numbers())),
  newRowQ: v.nullable(v.strictObject({ mean: finite, variance: finite })),
  /** `position` is among the columns of a rebuilt table. */
  constants: v.array(
    v.strictObject({ name: v.string(), position: index, value: v.nullable(finite) }),
  ),
  ignored: names,
  missingMarkers: names,
  decimal: v.picklist(['.', ',']),
  transposed: v.boolean(),
  trainingScores: v.array(numbers()),
});
