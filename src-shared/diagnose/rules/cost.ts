// Costs are rough counts of operations, of which one core does about 10¹⁰ a second. They depend on
// the shape alone, so that a table gets the same answers on every computer.
import { FOLDS } from './folds';
import { RULES, type Rule, type Shape } from './rule';

export const MOST_COST = 6e11;
/** Below this, the work is done before a thread would have started. */
export const THREADED_COST = 2e8;

const RUNS = { fewest: 20, most: 200, budget: 2e10 };

export const isWide = ({ rows, features }: Shape): boolean => features > rows;

export function noiseRunCost({ rows, features }: Shape): number {
  const size = Math.min(rows - 1, features);
  return features * size * (400 + size) + size * size * (500 + 3 * size);
}

export function noiseRuns(shape: Shape): number {
  return Math.max(RUNS.fewest, Math.min(RUNS.most, Math.floor(RUNS.budget / noiseRunCost(shape))));
}

function crossValidationCost(shape: Shape): number {
  const { rows: n, features: p } = shape;
  return isWide(shape)
    ? FOLDS * (n * p * (500 + 3 * n) + 10 * n ** 3)
    : n * (500 + p * (100 + p)) + FOLDS * p * p * (1000 + 15 * p);
}

export function costOf(rule: Rule, shape: Shape): number {
  if (rule === 'parallel') return noiseRuns(shape) * noiseRunCost(shape);
  if (rule === 'crossValidation') return crossValidationCost(shape);
  return rule === 'minka' && !isWide(shape) ? 200 * shape.features ** 2 : 0;
}

export function cheapestFirst(shape: Shape): Rule[] {
  return [...RULES].sort((a, b) => costOf(a, shape) - costOf(b, shape));
}
