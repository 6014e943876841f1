// Costs are rough counts of operations, of which one core does about 10¹⁰ a second. They depend on
// the shape alone, so that a table gets the same answers on every computer.
import { FOLDS } from './folds';
import { RULES, type Rule, type Shape } from './rule';

export const MOST_COST = 6e11;
/** Below this, the work is done before a thread would have started. */
export const THREADED_COST = 2e8;

const RUNS = { fewest: 20, most: 200, budget: 2e10 };

export const isWide = ({ rows, features }: Shape): boolean => features > rows;

/** With fewer eigenvalues, quick noise would differ from the exact by more than chance does. */
const SMALLEST_QUICK_NOISE = 150;
/** Two folds of this many rows tell nearly as much as all seven. */
const AMPLE_FOLD = { rows: 2000, tested: 2 };

const sizeOf = ({ rows, features }: Shape) => Math.min(rows - 1, features);

function exactNoiseCost(shape: Shape): number {
  const size = sizeOf(shape);
  return shape.features * size * (400 + size) + size * size * (500 + 3 * size);
}

export const hasQuickNoise = (shape: Shape): boolean =>
  sizeOf(shape) >= SMALLEST_QUICK_NOISE && RUNS.fewest * exactNoiseCost(shape) > RUNS.budget;

export const noiseRunCost = (shape: Shape): number =>
  hasQuickNoise(shape) ? 500 * sizeOf(shape) ** 2 : exactNoiseCost(shape);

export function noiseRuns(shape: Shape): number {
  return Math.max(RUNS.fewest, Math.min(RUNS.most, Math.floor(RUNS.budget / noiseRunCost(shape))));
}

const tallFoldCost = ({ features: p }: Shape) => p * p * (1000 + 15 * p);

/** How many of the folds cross-validation predicts. */
export function testedFolds(shape: Shape): number {
  const isAmple = !isWide(shape) && shape.rows >= FOLDS * AMPLE_FOLD.rows;
  return isAmple && FOLDS * tallFoldCost(shape) > RUNS.budget ? AMPLE_FOLD.tested : FOLDS;
}

function crossValidationCost(shape: Shape): number {
  const { rows: n, features: p } = shape;
  return isWide(shape)
    ? FOLDS * (n * p * (500 + 3 * n) + 10 * n ** 3)
    : n * (500 + p * (100 + p)) + testedFolds(shape) * tallFoldCost(shape);
}

export function costOf(rule: Rule, shape: Shape): number {
  if (rule === 'parallel') return noiseRuns(shape) * noiseRunCost(shape);
  if (rule === 'crossValidation') return crossValidationCost(shape);
  return rule === 'minka' && !isWide(shape) ? 200 * shape.features ** 2 : 0;
}

export function cheapestFirst(shape: Shape): Rule[] {
  return [...RULES].sort((a, b) => costOf(a, shape) - costOf(b, shape));
}
