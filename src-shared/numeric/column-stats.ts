import compiled from './kernels/compiled/column-stats';
import { lazyKernel } from './kernels/kernel';
import { pickValues, rowRange, type Matrix } from './matrix';

/**
 * Statistics of each column, over the values that are not NaN. The mean is `origin + offset`, kept
 * in two parts so that a large origin takes no digits from it.
 */
export interface ColumnStats {
  count: Float64Array;
  origin: Float64Array;
  offset: Float64Array;
  min: Float64Array;
  max: Float64Array;
  /** The largest fractional part: 0 for whole numbers. */
  fraction: Float64Array;
}

type Fold = 'summarise' | 'tally';
const statsKernel = lazyKernel<Record<Fold, (...addresses: number[]) => void>>(compiled);

/** Small enough to stay in the processor's cache while each pair of columns is walked. */
const PANEL_CELLS = 4096;
const FEWEST_PANEL_ROWS = 8;

/** Folds the rows into figures for each column, from these first values, and returns copies. */
function fold(matrix: Matrix, name: Fold, first: (Float64Array | number)[]): Float64Array[] {
  const { rows, columns } = matrix;
  const kernel = statsKernel();
  const panelRows = Math.max(FEWEST_PANEL_ROWS, Math.floor(PANEL_CELLS / (columns || 1)));
  const size = (columns + 1) * 8;
  const [panel, ...addresses] = kernel.reserve(panelRows * size, ...first.map(() => size));
  const figures = addresses.map((address) => kernel.doubles(address, columns));
  first.forEach((value, at) =>
    typeof value === 'number' ? figures[at].fill(value) : figures[at].set(value),
  );
  for (let start = 0; start < rows; start += panelRows) {
    const part = rowRange(matrix, start, Math.min(panelRows, rows - start));
    kernel.doubles(panel, part.values.length).set(part.values);
    kernel.call[name](panel, part.rows, columns, ...addresses);
  }
  return figures.map((figure) => figure.slice());
}

export function columnStats(matrix: Matrix): ColumnStats {
  const first = [firstNumbers(matrix), 0, 0, Infinity, -Infinity, 0];
  const [origin, count, offset, min, max, fraction] = fold(matrix, 'summarise', first);
  for (let column = 0; column < count.length; column++) offset[column] /= count[column] || 1;
  return { count, origin, offset, min, max, fraction };
}

/** For each column Σ(x − mean)², and how many values are not 0. A gap counts in neither. */
export function talliesOf(matrix: Matrix, { origin, offset }: ColumnStats) {
  const [, , squares, nonZero] = fold(matrix, 'tally', [origin, offset, 0, 0]);
  return { squares, nonZero };
}

function firstNumbers({ columns, values }: Matrix): Float64Array {
  const first = new Float64Array(columns);
  for (let column = 0; column < columns; column++) {
    let at = column;
    while (at < values.length && Number.isNaN(values[at])) at += columns;
    if (at < values.length) first[column] = values[at];
  }
  return first;
}

/** The second mean less the first. The origins cancel before the small parts are added. */
export function meanGap(from: ColumnStats, to: ColumnStats, column: number): number {
  return to.origin[column] - from.origin[column] + (to.offset[column] - from.offset[column]);
}

export function mergeStats(total: ColumnStats, part: ColumnStats): void {
  for (let column = 0; column < total.count.length; column++) mergeColumn(total, part, column);
}

function mergeColumn(total: ColumnStats, part: ColumnStats, column: number): void {
  const { count, origin, offset, min, max, fraction } = total;
  if (part.count[column] === 0) return;
  if (count[column] === 0) origin[column] = part.origin[column];
  count[column] += part.count[column];
  offset[column] += meanGap(total, part, column) * (part.count[column] / count[column]);
  min[column] = Math.min(min[column], part.min[column]);
  max[column] = Math.max(max[column], part.max[column]);
  fraction[column] = Math.max(fraction[column], part.fraction[column]);
}

export function emptyStats(columns: number): ColumnStats {
  return columnStats({ rows: 0, columns, values: new Float64Array(0) });
}

export function meansOf({ origin, offset }: ColumnStats): Float64Array {
  return origin.map((value, column) => value + offset[column]);
}

export function pickStats(source: ColumnStats, columns: readonly number[]): ColumnStats {
  const pick = (stats: Float64Array) => pickValues(stats, columns);
  return {
    count: pick(source.count),
    origin: pick(source.origin),
    offset: pick(source.offset),
    min: pick(source.min),
    max: pick(source.max),
    fraction: pick(source.fraction),
  };
}

/** Values this close together differ by the rounding of a few sums, as 0.1 + 0.2 does from 0.3. */
export const ROUNDING_UNITS = 8;

/** Whether a column's range is at most a few units in the last place. An empty one's is. */
export function isConstant({ min, max }: Record<'min' | 'max', ArrayLike<number>>, column: number) {
  const largest = Math.max(Math.abs(min[column]), Math.abs(max[column]));
  // Nearly every column is told by this bound, which spares a logarithm.
  if (max[column] - min[column] > ROUNDING_UNITS * Number.EPSILON * largest) return false;
  const lastPlace = 2 ** Math.floor(Math.log2(largest)) * Number.EPSILON;
  return !(max[column] - min[column] > ROUNDING_UNITS * lastPlace);
}

/** Of columns that have no gaps. */
export const rowCountOf = ({ count }: ColumnStats): number => count[0];
