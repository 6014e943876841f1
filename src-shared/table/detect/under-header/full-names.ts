import { tidyName } from '#shared/table/column-names';
import type { SampleRow } from '#shared/table/detect/evidence/sample';

/** SurveyMonkey writes this under a question that has no parts. */
export const RESPONSE = /^(?:Open-Ended )?Response$/;

/** The name above each cell. A merged cell is written once. */
export function namesAbove(header: SampleRow, row: SampleRow): string[] {
  let group = '';
  return row.cells.map((_, column) => (group = header.cells.at(column)?.trim() || group));
}

export function fullNames(header: SampleRow, row: SampleRow): string[] {
  return namesAbove(header, row).map((group, at) =>
    tidyName(row.cells[at]) && !RESPONSE.test(row.cells[at])
      ? `${group} ${row.cells[at]}`
      : (header.cells.at(at) ?? ''),
  );
}

/** Whether the two rows together tell more columns apart than either does. */
export function tellsApart(header: SampleRow, row: SampleRow): boolean {
  const isNamed = (_: string, at: number) => row.kinds[at] !== 'empty';
  const distinct = (names: string[]) => new Set(names.filter(isNamed)).size;
  const groups = namesAbove(header, row);
  // A title spans all the columns, and parts none.
  const parts = new Set(groups.filter(isNamed).filter(Boolean)).size > 1;
  return (
    parts && distinct(fullNames(header, row)) > Math.max(distinct(groups), distinct(row.cells))
  );
}

/** Whether several columns are named in the upper row alone, as cells merged downwards are written. */
export const namesBlanks = (header: SampleRow, row: SampleRow): boolean =>
  header.kinds.filter((kind, at) => kind === 'word' && row.kinds[at] === 'empty' && at < row.used)
    .length > 1;
