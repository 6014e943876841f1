import type { Outline } from '#shared/numeric/outline';
import type { Plane } from '#shared/protocol/questions/rows';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import type { PlotScoring } from '#renderer/session/components';
import type { Result } from '#renderer/session/result';

/** A plot's `rowsInside`, for the scores that it shows, which need not be the newest. */
export function rowsInScores(
  { result, scores, k, rotation, namings }: PlotScoring & { result: Result },
  plane: Plane,
  byRow = false,
) {
  const question = { analysis: result.analysis.id, scores, k, rotation, namings, plane, byRow };
  return (outline: Outline) => valueOrReport(scree.rowsInScores({ ...question, outline }));
}
