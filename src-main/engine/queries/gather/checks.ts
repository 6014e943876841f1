import type { Model } from '#shared/decompose/model';
import { ProblemError } from '#shared/messages/problem';
import type { Projected } from '#engine/fit/analysis';

function checkBelow(count: number, indexes: readonly (number | null | undefined)[]): void {
  if (indexes.some((index) => (index ?? 0) >= count)) throw new ProblemError('badRequest');
}

export function checkK({ fit: { decomposition } }: Projected, k: number): void {
  if (k > decomposition.maxK)
    throw new ProblemError(decomposition.isComplete ? 'kOutOfRange' : 'kBeyondLeading', {
      k,
      maxK: decomposition.maxK,
    });
}

export function checkRows({ table }: Pick<Projected, 'table'>, rows: readonly number[]): void {
  checkBelow(table.rows, rows);
}

export function checkColumns(
  { table }: Pick<Projected, 'table'>,
  columns: (number | null | undefined)[],
): void {
  checkBelow(table.columns.length, columns);
}

export function checkFeatures({ fit }: Projected, features: readonly number[]): void {
  checkBelow(fit.pipeline.features.length, features);
}

export function checkComponents(
  subject: Projected,
  { basis }: Model,
  components: readonly number[],
): void {
  checkK(subject, Math.max(...components) + 1);
  checkBelow(basis.count, components);
}
