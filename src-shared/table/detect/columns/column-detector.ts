import type { RoleReason } from '#shared/table/column';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';

/** What the whole file shows of a column. */
export interface ColumnFacts {
  index: number;
  name: string;
  rows: number;
  numbers: number;
  words: number;
  min: number;
  max: number;
  isText: boolean;
  isWhole: boolean;
  isConstant: boolean;
  /** Its first value, if it goes up by one in each row; otherwise NaN. */
  countsFrom: number;
}

/** Takes some of the columns that are still `open`. Their reason gives their role and their note. */
export const columnDetector = detectorOf<
  { open: ColumnFacts[]; layout: Layout },
  { reason: RoleReason; columns: ColumnFacts[] }
>('roles');

/** A detector that judges each column by itself. */
export const eachColumn = (
  reason: RoleReason,
  test: (column: ColumnFacts, layout: Layout) => boolean,
) =>
  columnDetector(({ open, layout }) => ({
    reason,
    columns: open.filter((one) => test(one, layout)),
  }));

/** Splits `customerID`, `Sample_No` and `row.names` into lower-case words. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d#\xc0-\uffff]+/g, ' ')
    .trim();
}
