import { trainingQ, type OutlierLimits, type Spread } from '../../../src-shared/pca/diagnostics';
import type { Model } from '../../../src-shared/pca/model';
import { costOf, MOST_COST } from '../../../src-shared/pca/rules/cost';
import { spreadOfQ } from '../../../src-shared/pca/rules/cross-validation';
import { crossValidateQ } from '../rules/cross-validate';
import { remembered } from '../remembered';
import { shapeOf } from '../rules/tasks-of';
import type { Work } from '../work';
import type { Analysis } from './analyse';

/** With fewer, the fit follows its own rows so closely that their residuals are too small. */
const ROWS_PER_FEATURE = 10;
/** More than a rule may cost, since the user has asked for this. */
const MOST_COST_OF_LIMIT = 3 * MOST_COST;

/** One run serves every k and confidence. */
const qSumsOf = remembered(crossValidateQ);

export async function limitsGiven(model: Model, k: number, confidence: number, q: Spread | null) {
  const { outlierLimits } = await import('../../../src-shared/pca/outlier-limits');
  return outlierLimits(model, k, confidence, q);
}

/**
 * The Q to expect of new rows, which may take a cross-validation. Where that would cost too much
 * there is none, since the limit for fitted rows would flag nearly all of them.
 */
export async function newRowQOf(analysis: Analysis, k: number, work: Work): Promise<Spread | null> {
  const shape = shapeOf(analysis);
  if (k >= analysis.model.spectrum.rank) return null;
  if (shape.rows >= ROWS_PER_FEATURE * shape.features) return trainingQ(analysis.model, k);
  if (costOf('crossValidation', shape) > MOST_COST_OF_LIMIT) return null;
  return spreadOfQ(await qSumsOf(analysis, work), shape.rows, k);
}

/** The limits of T² and Q, for fitted rows and for new ones. */
export async function limitsOf(
  analysis: Analysis,
  k: number,
  confidence: number,
  work: Work,
): Promise<OutlierLimits> {
  return limitsGiven(analysis.model, k, confidence, await newRowQOf(analysis, k, work));
}

/** With no row withheld none is new, so the limits for new rows, which may be slow, stay null. */
export async function limitsInUse(
  analysis: Analysis,
  k: number,
  confidence: number,
  work: Work,
): Promise<OutlierLimits> {
  const { heldOut, leftOut } = analysis.withheld;
  if (heldOut + leftOut > 0) return limitsOf(analysis, k, confidence, work);
  const { training } = await limitsGiven(analysis.model, k, confidence, null);
  return { training, newRows: { t2: null, q: null } };
}
