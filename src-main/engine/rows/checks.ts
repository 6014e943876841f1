import { ProblemError } from '../../../src-shared/problem';
import type { Analysis } from '../fit/analyse';

function checkBelow(count: number, indexes: readonly (number | null | undefined)[]): void {
  if (indexes.some((index) => (index ?? 0) >= count)) throw new ProblemError('badRequest');
}

export function checkRows({ table }: Analysis, rows: readonly number[]): void {
  checkBelow(table.rows, rows);
}

export function checkColumns({ table }: Analysis, columns: (number | null | undefined)[]): void {
  checkBelow(table.columns.length, columns);
}
