import type { Numbering } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Footer, Layout } from '#shared/table/detect/evidence/layout';
import type { SampleRow } from '#shared/table/detect/evidence/sample';
import type { NoteCode, Remedy } from '#shared/table/note';
import type { Profile } from '#shared/table/parse/profile';
import type { ReadingOptions } from '#shared/table/settings';

export interface RowsAsRead {
  layout: Layout;
  profile: Profile;
  footer: Footer | null;
  /** The last line of data. */
  lastLine: number;
  unit: Numbering['unit'];
  options: ReadingOptions;
}

/** Suggests that the table ends before its rows do. Its note makes the one that it `explains` needless. */
export const endDetector = detectorOf<RowsAsRead, { explains?: NoteCode }>('lastRow');

export const endAt = (lastRow: number): Remedy => ({ label: 'endAbove', reading: { lastRow } });

/** The last rows of data with their lines, from the top down. */
export function lastRowsOf({
  footer,
  lastLine,
  options,
}: Pick<RowsAsRead, 'footer' | 'lastLine' | 'options'>): SampleRow[] {
  let line = lastLine + 1;
  return (footer?.lastRows ?? [])
    .map((row) => ({ ...row, line: (line -= row.lines) }))
    .filter(({ cells }) => !options.skipHiddenRows || cells.length > 1)
    .reverse();
}

/** The line that ends the data above one of these rows. */
export function lineAbove(row: SampleRow, rows: SampleRow[]): number {
  const above = rows.filter(({ line, numbers }) => line < row.line && numbers > 0).at(-1);
  return above ? above.line + above.lines - 1 : row.line - 1;
}
