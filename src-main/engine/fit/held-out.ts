import type { Model } from '#shared/decompose/model';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { errorRatiosOf } from '#shared/diagnose/outliers/held-out-error';
import { addInto } from '#shared/numeric/matrix';
import type { Selection } from '#shared/prepare/feed';
import type { HeldOutError } from '#shared/protocol/parts/replies';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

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
