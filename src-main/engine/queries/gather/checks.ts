import { ProblemError } from '#shared/messages/problem';
import { checkK } from '#engine/export/export-rows';
import type { Analysis } from '#engine/fit/analyse';
import type { Scoring } from '#engine/queries/rows/scoring';

function checkBelow(count: number, indexes: readonly (number | null | undefined)[]): void {
  if (indexes.some((index) => (index ?? 0) >= count)) throw new ProblemError('badRequest');
}

export function checkRows({ table }: Analysis, rows: readonly number[]): void {
  checkBelow(table.rows, rows);
}

export function checkColumns({ table }: Analysis, columns: (number | null | undefined)[]): void {
  checkBelow(table.columns.length, columns);
}

export function checkComponents(
  analysis: Analysis,
  { k = 0, rotation }: Scoring,
  components: readonly number[],
): void {
  checkK(analysis, Math.max(...components) + 1);
  if (rotation === 'varimax') checkBelow(k, components);
}
