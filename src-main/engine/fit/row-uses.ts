import { ProblemError } from '#shared/messages/problem';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import type { Condition } from '#shared/prepare/condition';
import { ROW_USE, type Holdout } from '#shared/prepare/row-use';
import { groupName } from '#shared/table/columns/groups';
import type { Note } from '#shared/table/note';
import { rowsIn, type RowSet } from '#shared/table/row-set';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { leaveOutFailing } from './conditions';
import { distinctTexts } from './distinct-texts';

/** The rows that the user keeps from the fit. */
export interface Withholding {
  holdout?: Holdout | null;
  leftOut?: RowSet | null;
  seed?: number;
}

/** Each row's use, in shared memory; null where every row is fitted. */
export async function rowUsesOf(
  table: Table,
  { holdout, leftOut, seed, where = [] }: Withholding & { seed: number; where?: Condition[] },
  work: Work,
): Promise<{ uses: Uint8Array | null; notes: Note[] }> {
  if (!holdout && !leftOut?.some(Boolean) && where.length === 0) return { uses: null, notes: [] };
  const uses = sharedMarks(table);
  if (holdout && 'share' in holdout) holdOutShare(uses, holdout.share, seed);
  else if (holdout) await holdOutValue(uses, table, holdout, work);
  const notes = where.length > 0 ? await leaveOutFailing(uses, table, where, work) : [];
  for (const row of leftOut ? rowsIn(leftOut) : []) uses[row] = ROW_USE.leftOut;
  return { uses, notes };
}

/** A byte for each row, which every thread can read. */
export const sharedMarks = ({ rows }: Table) => new Uint8Array(new SharedArrayBuffer(rows));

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
  const { texts, codes } = await distinctTexts(table, work, column);
  const wanted = texts.indexOf(groupName(value));
  for (let row = 0; row < table.rows; row++) if (codes[row] === wanted) uses[row] = ROW_USE.heldOut;
  if (!uses.includes(ROW_USE.heldOut))
    throw new ProblemError('holdoutValueAbsent', { column: table.columns[column].name, value });
}

export function countUses(uses: Uint8Array | null): { heldOut: number; leftOut: number } {
  const counts = new Float64Array(3);
  if (uses) for (let row = 0; row < uses.length; row++) counts[uses[row]]++;
  return { heldOut: counts[ROW_USE.heldOut], leftOut: counts[ROW_USE.leftOut] };
}
