import type { Decomposition } from '#shared/decompose/fit';
import type { Route } from '#shared/decompose/route';
import type { KChoice } from '#shared/decompose/settings';
import type { ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import type { Standardisation } from '#shared/prepare/scaling';
import { taskOptions, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** What a pass over the rows yields. Any scaling, and any subset of its features, follows from it. */
export interface Measures {
  route: Route;
  feed: Feed;
  /** Of the features that were measured. */
  names: string[];
  stats: ColumnStats;
  /** Σ(x − mean)² for each feature. */
  squares: Float64Array;
  /** Σ(x − mean)(x − mean)ᵀ. Only the tall route has it. */
  scatter?: Matrix;
  /** The fitted rows, in shared memory. The tall route does not hold them. */
  parts?: Matrix[];
  /** `positions` are the features to use, among those measured. */
  decompose(
    positions: number[],
    standardisation: Standardisation,
    wanted: KChoice,
    work: Work,
  ): Promise<Decomposition & { unresolved: Matrix }>;
}

/** −1 for a feature that was not measured. */
export function positionsIn(measures: Measures, names: readonly string[]): number[] {
  const positions = new Map(measures.names.map((name, position) => [name, position]));
  return names.map((name) => positions.get(name) ?? -1);
}

export function solveOn(
  table: Table,
  products: Matrix,
  { rows, mean }: Standardisation,
  wanted: KChoice,
  work: Work,
) {
  work.report('solving', null);
  const length = Math.min(rows - 1, mean.length);
  return work.pool.run('solve', { products, length, wanted }, taskOptions(table, work));
}
