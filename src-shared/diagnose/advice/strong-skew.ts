import { grouped } from '#shared/numeric/grouped';
import { rowOf, sumOf, sumOfSquares } from '#shared/numeric/matrix';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { deviationsOf, valuesOfFeature, type Advice, type Adviser } from './adviser';

const STRONG_SKEW = 2;
/** Fewer rows cannot tell a long tail from chance, unless very many features agree. */
const FEWEST_ROWS = 30;
const MANY_FEATURES = 200;
/** A feature with fewer values is a rating or a mark, which a logarithm only relabels. */
const FEWEST_VALUES = 8;
/** These leave the shape of a distribution much as it was. */
const KEEP_SHAPE: string[] = ['present', 'top', 'range', 'total'];

function skewOf(values: Float64Array): number {
  const deviations = deviationsOf(values);
  const cubes = sumOf(deviations.map((value) => value ** 3));
  return (Math.sqrt(values.length) * cubes) / sumOfSquares(deviations) ** 1.5;
}

/** Features with a long tail that a logarithm would take in. */
export const strongSkew: Adviser = ({ preparation, names, sample, least }): Advice | null => {
  const shaping = stepsThatAreOn(preparation.steps).filter(
    ({ name }) => !KEEP_SHAPE.includes(name),
  );
  if (shaping.some((step) => !step.columns)) return null;
  const treated = new Set(shaping.flatMap((step) => step.columns));
  const open = [...names.keys()].filter((at) => !treated.has(names[at]) && least[at] >= 0);
  const isTamed = (values: Float64Array, offset: number) =>
    skewOf(values) > STRONG_SKEW &&
    new Set(values).size >= FEWEST_VALUES &&
    Math.abs(skewOf(values.map((value) => Math.log(value + offset)))) < skewOf(values) / 2;
  const logOf = (offset: number) => ({ name: 'log', options: { base: 'e', offset } }) as const;
  const offsetOf = (at: number) => (least[at] > 0 ? 0 : 1);

  // Counts of many genes in a few samples are skewed along each row.
  const isWide = names.length >= MANY_FEATURES && open.length === names.length;
  const offset = least.every((value) => value > 0) ? 0 : 1;
  if (isWide && isTamed(rowOf(sample, 0).filter(Number.isFinite), offset))
    return {
      code: 'skewedRows',
      params: {},
      change: { steps: [...preparation.steps, logOf(offset)] },
    };

  if (sample.rows < FEWEST_ROWS) return null;
  const skewed = open.filter((at) => isTamed(valuesOfFeature(sample, at), offsetOf(at)));
  if (skewed.length === 0) return null;
  const added = [...grouped(skewed, offsetOf)].map(([offset, features]) => ({
    ...logOf(offset),
    ...(features.length < names.length && { columns: features.map((at) => names[at]) }),
  }));
  return {
    code: 'skew',
    params: { count: skewed.length, columns: skewed.map((at) => names[at]) },
    change: { steps: [...preparation.steps, ...added] },
  };
};
