import type { Fit } from '#shared/decompose/fit';
import { trainingQ, type OutlierLimits, type Spread } from '#shared/diagnose/outliers/distances';
import { costOf, MOST_COST } from '#shared/diagnose/rules/cost';
import { spreadOfQ } from '#shared/diagnose/rules/cross-validation';
import { isApplied, type Analysis, type Projected } from '#engine/fit/analysis';
import { unlessOutsideStep } from '#engine/fit/check-steps';
import { crossValidateQ } from '#engine/queries/rules/cross-validate';
import { shapeOf } from '#engine/queries/rules/tasks-of';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';

/** With fewer, the fit follows its own rows so closely that their residuals are too small. */
const ROWS_PER_FEATURE = 10;
/** More than a rule may cost, since the user has asked for this. */
const MOST_COST_OF_LIMIT = 3 * MOST_COST;

/** One run serves every k and confidence. */
const qSumsOf = remembered(crossValidateQ);

export async function limitsGiven(fit: Fit, k: number, confidence: number, q: Spread | null) {
  const { outlierLimits } = await import('#shared/diagnose/outliers/outlier-limits');
  return outlierLimits(fit, k, confidence, q);
}

/**
 * The Q to expect of new rows, which may take a cross-validation. Where that would cost too much
 * there is none, since the limit for fitted rows would flag nearly all of them.
 */
export async function newRowQOf(analysis: Analysis, k: number, work: Work): Promise<Spread | null> {
  const shape = shapeOf(analysis);
  const training = trainingQ(analysis.fit, k);
  if (!training || shape.rows >= ROWS_PER_FEATURE * shape.features) return training;
  if (costOf('crossValidation', shape) > MOST_COST_OF_LIMIT) return null;
  const sums = await unlessOutsideStep(qSumsOf(analysis, work));
  return sums && spreadOfQ(sums, shape.rows, k);
}

/** The limits of T² and Q, for fitted rows and for new ones. */
export async function limitsOf(
  analysis: Analysis,
  k: number,
  confidence: number,
  work: Work,
): Promise<OutlierLimits> {
  return limitsGiven(analysis.fit, k, confidence, await newRowQOf(analysis, k, work));
}

/** With no row withheld none is new, so the limits for new rows, which may be slow, stay null. */
export async function limitsInUse(
  analysis: Projected,
  k: number,
  confidence: number,
  work: Work,
): Promise<OutlierLimits> {
  if (isApplied(analysis)) {
    // Every row is new, though none is marked as withheld.
    const { newRows } = await limitsGiven(analysis.fit, k, confidence, analysis.newRowQ);
    return { training: newRows, newRows };
  }
  const { heldOut, leftOut } = analysis.withheld;
  if (heldOut + leftOut > 0) return limitsOf(analysis, k, confidence, work);
  const { training } = await limitsGiven(analysis.fit, k, confidence, null);
  return { training, newRows: { t2: null, q: null } };
}
