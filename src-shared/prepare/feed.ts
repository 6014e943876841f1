import { rowOf, rowRange, sumOfSquares, zeros, type Matrix } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { levelCount, withLevels, type CodedCategory } from './categories';
import { ROW_USE, type RowUse } from './row-use';
import { keptBy, rowsAboveFor, runStages, splitByUndoing, type FittedStage } from './stages';

/** How one table's cells go through a pipeline's stages. It holds no names, so threads get it cheaply. */
export interface Feed {
  /** The table's column for each input. −1 is a constant that this table lacks. */
  columns: readonly number[];
  stages: readonly FittedStage[];
  /** Their levels follow the stages' outputs, and count as outputs. */
  categories?: readonly CodedCategory[];
  /** Which of the outputs are the features; all of them if absent. */
  kept?: readonly number[];
  /** Outputs that are constant in the fitted rows and count in the error of others. */
  counted?: { outputs: readonly number[]; values: Float64Array };
  /** The table's columns in which a gap leaves the row out. */
  required: readonly number[];
  /** The table's columns of which a row needs at least one, so that an empty row is never filled. */
  anyOf?: readonly number[];
  /** 1 for each row of the table that has no scores for a reason that its own numbers do not show. */
  unscored?: Uint8Array;
  /** The use of each row of the table; null where every row is fitted. */
  uses: Uint8Array | null;
}

/** These columns through no step, with their gaps. */
export const feedAsRead = (columns: Feed['columns'], uses: Feed['uses'] = null): Feed => ({
  columns,
  stages: [],
  required: [],
  uses,
});

/** Where a block lies in its table. */
export interface Place {
  firstRow: number;
  /** The rows just above it, with NaN for those above the table. Only some steps need them. */
  above?: Matrix;
}

/** Rows as they enter the PCA, before centring and scaling. */
export interface PreparedRows extends Matrix {
  /** How far each lies from the constants that count in its error. No component carries any of it. */
  departures?: Matrix;
}

export const squaredDeparture = ({ departures }: PreparedRows, row: number): number =>
  departures ? sumOfSquares(rowOf(departures, row)) : 0;

/** Every row and every output in the units of rebuilt rows, with gaps where they are. */
export const asRebuilt = ({ columns, stages, categories, unscored }: Feed): Feed => ({
  ...{ columns, categories, unscored },
  stages: splitByUndoing(stages).lasting,
  required: [],
  uses: null,
});

export const widthOf = ({ columns, stages, categories, kept }: Feed): number =>
  kept?.length ?? keptBy(stages, columns).length + levelCount(categories);

/** Only these of the features, in this order. */
export const narrowed = (feed: Feed, features: readonly number[]): Feed => ({
  ...feed,
  kept: features.map((feature) => feed.kept?.[feature] ?? feature),
  counted: undefined,
});

const [pickInputs, pickRows, pickKept] = [picker(), picker(), picker()];

/**
 * The rows at these positions, or all. An incomplete row is all NaN. The result is the block itself
 * or a view that is valid until the next call.
 */
export function prepareRows(
  block: Matrix,
  feed: Feed,
  place: Place,
  positions?: ArrayLike<number>,
): PreparedRows {
  const { columns, stages, categories = [], kept, counted } = feed;
  const inBlock = (row: number) => (positions ? positions[row] : row);
  let rows: PreparedRows;
  if (stages.length === 0 && categories.length === 0 && !counted) {
    const direct = kept?.map((output) => columns[output]) ?? columns;
    const isWhole = direct.length === block.columns && direct.every((column, at) => column === at);
    if (isWhole && !positions && takesEveryRow(feed)) return block;
    rows = pickInputs(block, direct, positions);
  } else {
    let outputs = throughStages(block, feed, place, positions);
    if (categories.length > 0)
      outputs = withLevels(outputs, categories, (row) => place.firstRow + inBlock(row));
    const isAll =
      !kept || (kept.length === outputs.columns && kept.every((output, at) => output === at));
    rows = isAll ? outputs : pickKept(outputs, kept);
    if (counted) rows = { ...rows, departures: departuresOf(outputs, counted) };
  }
  for (let row = 0; row < rows.rows && !takesEveryRow(feed); row++)
    if (!isComplete(block, inBlock(row), feed, place)) rowOf(rows, row).fill(NaN);
  return rows;
}

function throughStages(
  block: Matrix,
  { columns, stages }: Feed,
  place: Place,
  positions?: ArrayLike<number>,
): Matrix {
  const depth = rowsAboveFor(stages);
  if (depth === 0) return runStages(stages, pickInputs(block, columns, positions));
  const all = runStages(stages, pickInputs(withRowsAbove(block, place, depth), columns));
  const own = rowRange(all, depth, block.rows);
  return positions ? pickRows(own, [...Array(own.columns).keys()], positions) : own;
}

/** A copy of the block, under this many of the rows above it. */
export function withRowsAbove(block: Matrix, { above }: Place, depth: number): Matrix {
  const whole = zeros(depth + block.rows, block.columns);
  whole.values.fill(NaN, 0, depth * block.columns).set(block.values, depth * block.columns);
  if (above) whole.values.set(rowRange(above, above.rows - depth, depth).values);
  return whole;
}

/** Only the complete rows that have this use. */
export function prepareUsed(block: Matrix, feed: Feed, place: Place, use: RowUse): PreparedRows {
  const isEveryRow = takesEveryRow(feed) && !feed.uses && use === ROW_USE.fitted;
  return prepareRows(
    block,
    feed,
    place,
    isEveryRow ? undefined : usedPositions(block, feed, place, use),
  );
}

/** Where in the block the complete rows with this use are. */
export function usedPositions(block: Matrix, feed: Feed, place: Place, use: RowUse): Int32Array {
  const positions = new Int32Array(block.rows);
  let count = 0;
  for (let row = 0; row < block.rows; row++) {
    if ((feed.uses ? feed.uses[place.firstRow + row] : ROW_USE.fitted) !== use) continue;
    if (isComplete(block, row, feed, place)) positions[count++] = row;
  }
  return positions.subarray(0, count);
}

export const takesEveryRow = ({ required, anyOf, unscored }: Feed) =>
  required.length === 0 && !anyOf && !unscored;

function isComplete(
  { columns, values }: Matrix,
  row: number,
  { required, anyOf, unscored }: Feed,
  { firstRow }: Place,
): boolean {
  if (unscored?.[firstRow + row]) return false;
  const start = row * columns;
  for (let index = 0; index < required.length; index++)
    if (Number.isNaN(values[start + required[index]])) return false;
  return anyOf?.some((column) => !Number.isNaN(values[start + column])) ?? true;
}

/** A gap is taken to hold the constant. */
function departuresOf(outputs: Matrix, counted: NonNullable<Feed['counted']>): Matrix {
  const picked = picker()(outputs, counted.outputs);
  const values = picked.values.map((value, at) => value - counted.values[at % picked.columns] || 0);
  return { ...picked, values };
}
