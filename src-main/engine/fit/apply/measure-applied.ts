import { diagnosisOf, type OutlierLimits } from '#shared/diagnose/outliers/distances';
import { errorRatiosOf } from '#shared/diagnose/outliers/held-out-error';
import { addInto } from '#shared/numeric/matrix';
import type { SavedModel } from '#shared/stored/model';
import { limitsGiven } from '#engine/queries/rows/limits';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import type { Applied } from './match-model';

/** Every row is new, though none is marked as withheld. */
export async function appliedLimits(
  { model, scoring, stored }: SavedModel,
  confidence: number,
): Promise<OutlierLimits> {
  const { newRows } = await limitsGiven(model, scoring.k, confidence, stored.newRowQ);
  return { training: newRows, newRows };
}

/** How well the model fits the new rows. The error ratio is null where none has scores. */
export async function measureApplied(applied: Applied, confidence: number, work: Work) {
  const {
    table,
    selection,
    model,
    scoring: { k },
  } = applied;
  const { newRows: limits } = await appliedLimits(applied, confidence);
  const squares = new Float64Array(k + 1);
  let [rowsScored, outliers] = [0, 0];
  const input = { selection, limits, diagnosis: diagnosisOf(model, k) };
  for await (const part of overBlocks(table, work, 'measuring', 'measureNewRows', input)) {
    addInto(squares, part.squares);
    rowsScored += part.rows;
    outliers += part.outliers;
  }
  return {
    rowsScored,
    errorRatio: rowsScored > 0 ? errorRatiosOf(squares)[k - 1] : null,
    trainingErrorRatio: model.spectrum.errorRatios[k - 1],
    limits,
    outliers,
  };
}
