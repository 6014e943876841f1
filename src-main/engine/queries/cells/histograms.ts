import { addInto } from '#shared/numeric/matrix';
import { BINS, histogramOf, type Histogram } from '#shared/table/columns/histogram';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** One pass counts for all columns; the function that it returns gives each one's histogram. */
export async function countHistograms(
  table: Table,
  work: Work,
): Promise<(column: number) => Histogram | null> {
  const { min, max, fraction } = table.profile.numbers;
  const ranges = { min, max, fraction };
  const counts = new Float64Array(table.columns.length * BINS);
  for await (const part of overBlocks(table, work, 'measuring', 'histograms', { ranges })) {
    addInto(counts, part);
  }
  return (column) => histogramOf(counts, ranges, column);
}
