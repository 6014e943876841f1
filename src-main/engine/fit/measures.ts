import type { KChoice } from '#shared/decompose/settings';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { Selection } from '#shared/prepare/feed';
import type { Standardisation } from '#shared/prepare/scaling';
import { taskOptions, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** What a pass over the rows yields. Any scaling, and any subset of its features, follows from it. */
export interface Measures {
  route: 'tall' | 'wide';
  selection: Selection;
  stats: ColumnStats;
  /** Σ(x − mean)² for each feature. */
  squares: Float64Array;
  /** The fitted rows, in shared memory. Only the wide route holds them. */
  parts?: Matrix[];
  /** `positions` are the features to use, among the selection's columns. */
  decompose(
    positions: number[],
    standardisation: Standardisation,
    wanted: KChoice,
    work: Work,
  ): Promise<{ spectrum: Spectrum; components: Matrix; unresolved: Matrix }>;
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
