import type { Feed } from '#shared/prepare/feed';
import { isChosen, type FittedStage } from '#shared/prepare/stages';
import type { Table } from '#engine/runtime/table';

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
  return { required: [], anyOf: gaps.length === needed.length ? gaps : undefined };
}

/** Filling would copy every block for nothing where there is no gap. */
export const stagesFor = (table: Table, needed: readonly number[], stages: FittedStage[]) =>
  withGaps(table, needed).length > 0 ? stages : stages.filter(isChosen);
