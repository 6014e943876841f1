import type { Feed } from '#shared/prepare/feed';
import { isChosen, type FittedStage } from '#shared/prepare/stages';
import type { Table } from '#engine/runtime/table';
import { sharedMarks } from './row-uses';

export function withGaps({ profile, rows }: Table, columns: readonly number[]): number[] {
  return columns.filter((column) => profile.numbers.count[column] < rows);
}

/** Which rows are left out for their gaps. Only where every column has gaps can a row be empty. */
export function rowNeeds(
  table: Table,
  needed: readonly number[],
  isFilled: boolean,
): Pick<Feed, 'required' | 'anyOf'> {
  const gaps = withGaps(table, needed);
  if (!isFilled) return { required: gaps };
  return {
    required: [],
    anyOf: gaps.length > 0 && gaps.length === needed.length ? gaps : undefined,
  };
}

/** Filling would copy every block for nothing where there is no gap. */
export const stagesFor = (table: Table, needed: readonly number[], stages: FittedStage[]) =>
  withGaps(table, needed).length > 0 ? stages : stages.filter(isChosen);

/** The feed, in which the rows that pass the test get no scores, and their count. */
export function unscoring(table: Table, feed: Feed, isUnscored: (row: number) => boolean) {
  const unscored = sharedMarks(table);
  let count = 0;
  for (let row = 0; row < table.rows; row++) {
    if (isUnscored(row)) count += unscored[row] = 1;
    else unscored[row] = feed.unscored?.[row] ?? 0;
  }
  return { feed: count > 0 ? { ...feed, unscored } : feed, count };
}
