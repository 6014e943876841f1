import type { OutlierLimits } from '../../../src-shared/pca/diagnostics';
import type { Work } from '../work';
import type { Analysis } from './analyse';

/** The limits of T² and Q. Those for new rows may take a cross-validation. */
export async function limitsOf(
  { model }: Analysis,
  k: number,
  confidence: number,
  work: Work,
): Promise<OutlierLimits> {
  const { outlierLimits } = await import('../../../src-shared/pca/outlier-limits');
  work.signal.throwIfAborted();
  return outlierLimits(model, k, confidence, null);
}
