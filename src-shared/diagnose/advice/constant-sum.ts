import { rowOf, sumOf, sumOfSquares } from '#shared/numeric/matrix';
import { quantile } from '#shared/numeric/quantile';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { deviationsOf, offsetForZeros, valuesOfFeature, type Adviser } from './adviser';

/** Parts are rounded before they are written, so their sums differ a little. */
const TOLERANCE = 0.005;
const FEWEST_PARTS = 3;
const FEWEST_ROWS = 5;

/** Rows that are the parts of a whole. */
export const constantSum: Adviser = (evidence) => {
  const { preparation, sample, least } = evidence;
  const isTreated = stepsThatAreOn(preparation.steps).length > 0;
  if (isTreated || sample.columns < FEWEST_PARTS || least.some((value) => value < 0)) return null;
  // Marks of 0 and 1 for the levels of a category add up too.
  if (sample.values.every((value) => !(value > 0) || value === 1)) return null;
  const sums = Array.from({ length: sample.rows }, (_, row) => sumOf(rowOf(sample, row))).filter(
    Number.isFinite,
  );
  const sum = quantile(sums, 0.5);
  const sumsVary = sumOfSquares(deviationsOf(Float64Array.from(sums))) / sums.length;
  const partsVary = sumOf(
    least.map((_, at) => {
      const values = valuesOfFeature(sample, at);
      return sumOfSquares(deviationsOf(values)) / values.length;
    }),
  );
  // Large features that hardly vary have a steady sum too, but no steadier than themselves.
  const isConstant =
    sums.every((each) => Math.abs(each - sum) < TOLERANCE * sum) && sumsVary < partsVary / 100;
  if (sums.length < FEWEST_ROWS || !isConstant) return null;
  const clr = { name: 'clr', options: { offset: offsetForZeros(evidence) } } as const;
  return {
    code: 'constantSum',
    params: { sum: Number(sum.toPrecision(3)) },
    change: { steps: [...preparation.steps, clr], scale: 'none' },
  };
};
