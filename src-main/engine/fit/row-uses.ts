import { ProblemError } from '#shared/messages/problem';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import { ROW_USE, type Holdout } from '#shared/prepare/row-use';
import { groupName } from '#shared/table/columns/groups';
import { rowsIn, type RowSet } from '#shared/table/row-set';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** The rows that the user keeps from the fit. */
export interface Withholding {
  holdout?: Holdout | null;
  leftOut?: RowSet | null;
  seed?: number;
}

/** Each row's use, in shared memory; null where every row is fitted. */
export async function rowUsesOf(
  table: Table,
  { holdout, leftOut, seed }: Withholding & { seed: number },
  work: Work,
): Promise<Uint8Array | null> {
  if (!holdout && !leftOut?.some(Boolean)) return null;
  const uses = new Uint8Array(new SharedArrayBuffer(table.rows));
  if (holdout && 'share' in holdout) holdOutShare(uses, holdout.share, seed);
  else if (holdout) await holdOutValue(uses, table, holdout, work);
  for (const row of leftOut ? rowsIn(leftOut) : []) uses[row] = ROW_USE.leftOut;
  return uses;
}

/** Drawn among all rows, so that no other setting changes which they are. */
function holdOutShare(uses: Uint8Array, share: number, seed: number): void {
  const count = Math.max(1, Math.round(share * uses.length));
  for (const row of drawPositions(uses.length, count, seededRandom(seed)))
    uses[row] = ROW_USE.heldOut;
}

async function holdOutValue(
  uses: Uint8Array,
  table: Table,
  { column, value }: { column: number; value: string },
  work: Work,
): Promise<void> {
  if (column >= table.columns.length) throw new ProblemError('badRequest');
  const wanted = groupName(value);
  const found = overBlocks(table, work, 'reading', 'texts', { columns: [column] });
  let next = 0;
  for await (const [texts] of found) {
    const { firstRow, rows } = table.blocks[next++];
    for (let row = 0; row < rows; row++)
      if (groupName(texts[row] ?? '') === wanted) uses[firstRow + row] = ROW_USE.heldOut;
  }
  if (!uses.includes(ROW_USE.heldOut))
    throw new ProblemError('holdoutValueAbsent', { column: table.columns[column].name, value });
}

export function countUses(uses: Uint8Array | null): { heldOut: number; leftOut: number } {
  const counts = new Float64Array(3);
  if (uses) for (let row = 0; row < uses.length; row++) counts[uses[row]]++;
  return { heldOut: counts[ROW_USE.heldOut], leftOut: counts[ROW_USE.leftOut] };
}

export function areSameUses(a: Uint8Array | null, b: Uint8Array | null): boolean {
  return a === null || b === null ? a === b : Buffer.compare(a, b) === 0;
}
