import { addInto } from '../../../src-shared/linalg/matrix';
import { diagnosisOf, type OutlierLimits } from '../../../src-shared/pca/diagnostics';
import { errorRatiosOf } from '../../../src-shared/pca/held-out-error';
import type { SavedModel } from '../../../src-shared/stored/model';
import { limitsGiven } from '../fit/limits';
import { overBlocks } from '../table';
import type { Work } from '../work';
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
