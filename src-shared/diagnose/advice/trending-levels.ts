import { sumOfSquares } from '#shared/numeric/matrix';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { deviationsOf, valuesOfFeature, type Adviser } from './adviser';

const FEWEST_ROWS = 30;
/** Changes this small beside the spread mean that a row correlates with the next by 0.95. */
const SLOW_CHANGE = 0.1;

/** Series in which each row is nearly the row before it. */
export const trendingLevels: Adviser = ({ preparation, names, sample, isInTime }) => {
  const isTreated = stepsThatAreOn(preparation.steps).some(({ name }) => name === 'diff');
  if (isTreated || !isInTime || sample.rows < FEWEST_ROWS) return null;
  const { length: count } = names.filter((_, feature) => {
    const values = valuesOfFeature(sample, feature);
    const changes = values.subarray(1).map((value, at) => value - values[at]);
    return sumOfSquares(changes) < SLOW_CHANGE * sumOfSquares(deviationsOf(values));
  });
  if (count <= names.length / 2) return null;
  return {
    code: 'trend',
    params: { count, features: names.length },
    change: { steps: [...preparation.steps, { name: 'diff', options: {} }] },
  };
};
