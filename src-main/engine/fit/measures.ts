import type { ColumnFigures } from '../../../src-shared/linalg/column-figures';
import type { Matrix } from '../../../src-shared/linalg/matrix';
import type { Standardisation } from '../../../src-shared/pca/scaling';
import type { Selection } from '../../../src-shared/pca/select';
import type { KChoice } from '../../../src-shared/pca/settings';
import type { Spectrum } from '../../../src-shared/pca/spectrum';
import { taskOptions, type Table } from '../table';
import type { Work } from '../work';

/** What a pass over the rows yields. Any scaling, and any subset of its features, follows from it. */
export interface Measures {
  route: 'tall' | 'wide';
  selection: Selection;
  figures: ColumnFigures;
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
