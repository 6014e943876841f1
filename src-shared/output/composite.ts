// One score for each row: the kept components' scores, weighted by their variances.
import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents, type Projection } from '#shared/decompose/project';
import { matrixOf, sumOf } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import { isReversed } from '#shared/prepare/directions';
import { warningNote, type Note } from '#shared/table/note';

/** A sum this small beside its terms is 0 but for rounding. */
const ROUNDING = 1e-9;

const sizeOf = (values: Float64Array) => sumOf(values.map(Math.abs));

function pointsDown({ basis }: Model, component: number): boolean {
  const loadings = basis.loading(component);
  return sumOf(loadings) < -ROUNDING * sizeOf(loadings);
}

export interface Indicator {
  name: string;
  /** The direction that the user gave it. A category's level has none. */
  better: 'more' | 'less' | null;
  /** What a step of one standard deviation in that direction adds to the composite. */
  weight: number;
  /** Of all the weights, without their signs. */
  share: number;
  countsAgainst: boolean;
}

export interface Composite {
  /** Each weight multiplies that component's scores, as they are exported. */
  components: { name: string; weight: number }[];
  /** The components that a flip makes count with loadings that sum to less than 0. */
  flippedAgainst: string[];
  indicators: Indicator[];
}

/** A component whose loadings sum to less than 0 is reversed, unless the user has flipped it. */
function componentWeights(model: Model): number[] {
  const { k, variances, flips } = model.basis;
  const total = sumOf(variances.slice(0, k));
  return firstComponents(k).map((j) => {
    const isTurned = !flips.includes(j) && pointsDown(model, j);
    return ((isTurned ? -1 : 1) * variances[j]) / total;
  });
}

export function compositeProjection(model: Model): Projection {
  const mix = matrixOf([componentWeights(model)]);
  const { mean, weights, shift } = scoreProjection(model);
  return {
    mean,
    weights: multiply(mix, weights),
    shift: multiply(mix, { rows: shift.length, columns: 1, values: shift }).values,
  };
}

export function compositeOf(model: Model): Composite {
  const { features, scale, variance, preparation } = model.pipeline;
  const weights = compositeProjection(model).weights.values.map(
    (weight, i) => weight * scale[i] * Math.sqrt(variance[i]),
  );
  const size = sizeOf(weights);
  return {
    components: componentWeights(model).map((weight, j) => ({
      name: model.basis.names[j],
      weight,
    })),
    flippedAgainst: model.basis.names.filter(
      (_, j) => model.basis.flips.includes(j) && pointsDown(model, j),
    ),
    indicators: features.map(({ name, column, level }, i) => ({
      name,
      better: level !== undefined ? null : isReversed(preparation.steps, column) ? 'less' : 'more',
      weight: weights[i],
      share: Math.abs(weights[i]) / size,
      countsAgainst: level === undefined && weights[i] < -ROUNDING * size,
    })),
  };
}

/** A warning for each direction that some indicators count against, after one of flips that do so. */
export function directionNotes({ components, indicators, flippedAgainst }: Composite): Note[] {
  const notes = (['more', 'less'] as const).flatMap((better) => {
    const columns = indicators
      .filter((each) => each.countsAgainst && each.better === better)
      .map(({ name }) => name);
    const params = { columns, count: columns.length, better, k: components.length };
    return columns.length > 0 ? [warningNote('countsAgainst', params)] : [];
  });
  const flips = { names: flippedAgainst, count: flippedAgainst.length };
  return flips.count > 0 ? [warningNote('flippedAgainst', flips), ...notes] : notes;
}
