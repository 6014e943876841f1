import { addInto } from '../../../src-shared/linalg/matrix';
import { diagnosisOf } from '../../../src-shared/pca/diagnostics';
import { errorRatiosOf } from '../../../src-shared/pca/held-out-error';
import type { Model } from '../../../src-shared/pca/model';
import type { Selection } from '../../../src-shared/pca/select';
import type { HeldOutError } from '../../../src-shared/replies';
import { overBlocks, type Table } from '../table';
import type { Work } from '../work';

/** The error of the held-out rows, for every k whose components were found. Null without any. */
export async function heldOutError(
  table: Table,
  selection: Selection,
  model: Model,
  work: Work,
): Promise<HeldOutError | null> {
  const diagnosis = diagnosisOf(model, model.components.rows);
  const squares = new Float64Array(model.components.rows + 1);
  let rows = 0;
  for await (const part of overBlocks(table, work, 'measuring', 'heldOutSquares', {
    selection,
    diagnosis,
  })) {
    addInto(squares, part.squares);
    rows += part.rows;
  }
  return rows === 0 ? null : { rows, errorRatios: errorRatiosOf(squares) };
}
