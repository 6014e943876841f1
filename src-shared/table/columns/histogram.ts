import type { ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';

export interface Histogram {
  min: number;
  max: number;
  counts: number[];
}

export const BINS = 16;

export type Ranges = Pick<ColumnStats, 'min' | 'max' | 'fraction'>;

/** A few whole values get a bin each, so that no bin is empty by rounding alone. */
function binsOf({ min, max, fraction }: Ranges, column: number): number {
  if (min[column] === max[column]) return 1;
  return fraction[column] === 0 ? Math.min(BINS, max[column] - min[column] + 1) : BINS;
}

/** BINS counts for each column in turn. */
export function countInBins({ rows, columns, values }: Matrix, ranges: Ranges): Float64Array {
  const counts = new Float64Array(columns * BINS);
  const { min, max } = ranges;
  const bins = min.map((_, column) => binsOf(ranges, column));
  const binsPerUnit = bins.map((count, column) =>
    count > 1 ? count / (max[column] - min[column]) : 0,
  );
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const place = (values[at++] - min[column]) * binsPerUnit[column];
      if (place >= 0)
        counts[column * BINS + (place < bins[column] ? place | 0 : bins[column] - 1)]++;
    }
  }
  return counts;
}

export function histogramOf(
  counts: Float64Array,
  ranges: Ranges,
  column: number,
): Histogram | null {
  const [min, max] = [ranges.min[column], ranges.max[column]];
  if (min > max) return null;
  const start = column * BINS;
  return { min, max, counts: [...counts.subarray(start, start + binsOf(ranges, column))] };
}
