import type { Outline } from '../../src-shared/figures/rows/outline';
import type { Plane } from '../../src-shared/questions/rows';
import { scree } from '../bridge';
import type { Result } from '../stores/analysis';
import { valueOrReport } from '../stores/notices';
import type { scoring } from '../stores/reduction';

/** A plot's `rowsInside`, for the scores that it shows, which need not be the newest. */
export function rowsInScores(
  { result, scores, k, rotation }: typeof scoring.value & { result: Result },
  plane: Plane,
  byRow = false,
) {
  const question = { analysis: result.analysis.id, scores, k, rotation, plane, byRow };
  return (outline: Outline) => valueOrReport(scree.rowsInScores({ ...question, outline }));
}
