import type { Fit } from '#shared/decompose/fit';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { errorRatiosOf, type HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import { addInto } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import { remembered } from '#engine/runtime/remembered';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import type { Applied } from './analysis';

/** The error of the rows with this use, for every k whose components were found. Null without any. */
export async function errorOfRows(
  table: Table,
  feed: Feed,
  fit: Fit,
  use: RowUse,
  work: Work,
): Promise<HeldOutError | null> {
  const k = fit.decomposition.components.rows;
  const squares = new Float64Array(k + 1);
  let rows = 0;
  const input = { feed, use, diagnosis: diagnosisOf(fit, k) };
  for await (const part of overBlocks(table, work, 'measuring', 'squaresByComponent', input)) {
    addInto(squares, part.squares);
    rows += part.rows;
  }
  return rows === 0 ? null : { rows, errorRatios: errorRatiosOf(squares) };
}

/** A table that a model is applied to has no row withheld. */
export const errorOfNewRows = remembered(({ table, feed, fit }: Applied, work) =>
  errorOfRows(table, feed, fit, ROW_USE.fitted, work),
);
