import { FOLDS } from '#shared/diagnose/rules/folds';
import { sumOf } from '#shared/numeric/matrix';
import type { OutcomeKind, OutcomeReason } from './outcome-curve';

const FEWEST_FOLDS = 3;
const FEWEST_IN_CLASS = 3;
const MOST_CLASSES = 200;

export const unfit = (code: OutcomeReason['code'], params: OutcomeReason['params'] = {}) => ({
  reason: { code, params },
});

/**
 * Why these outcomes cannot be scored on these folds; or else the folds that hold any, the score of
 * knowing nothing, and the loss that counts as 1.
 */
export function judgeOutcome(kind: OutcomeKind, outcomes: Float64Array, folds: Uint8Array) {
  const byValue = new Map<number, number[]>();
  outcomes.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)?.push(folds[row]);
  });
  const classes = [...byValue.values()];
  const [rows, scored] = [classes.flat().length, new Set(classes.flat())];
  if (rows < FOLDS) return unfit('fewRows', { rows, fewest: FOLDS });
  if (classes.length === 1) return unfit('oneValue');
  if (scored.size < FEWEST_FOLDS) return unfit('fewGroups', { fewest: FEWEST_FOLDS });

  if (kind === 'number') {
    const known = outcomes.filter((value) => !Number.isNaN(value));
    const mean = sumOf(known) / rows;
    const unit = sumOf(known.map((value) => (value - mean) ** 2)) / rows;
    return { scored, baseline: 0, unit, classes: 0 };
  }
  if (classes.length > Math.min(MOST_CLASSES, rows / 2))
    return unfit('manyClasses', { classes: classes.length, rows });
  const large = classes.filter(({ length }) => length >= FEWEST_IN_CLASS);
  if (large.length < 2 || large.flat().length < rows / 2)
    return unfit('smallClasses', { fewest: FEWEST_IN_CLASS });
  if (large.filter((each) => new Set(each).size > 1).length < 2) return unfit('classesInOneFold');
  const baseline = Math.max(...classes.map(({ length }) => length)) / rows;
  return { scored, baseline, unit: 1, classes: Math.max(...byValue.keys()) + 1 };
}
