import type { Matrix } from '#shared/numeric/matrix';
import { SKIP, TEXT, walkRows, type CellVisitor, type RowFormat } from './walk-rows';

/** Rows of a file with types. Its finite numbers were never text, and its other cells are. */
export interface TypedRows {
  /** A line for each row: a cell that is filled if the row has a number, then the `textColumns`. */
  text: Uint8Array;
  textColumns: number[];
  /** All columns, or the wanted ones, with NaN for the other cells. Valid until the next such call. */
  numbers(isWanted?: (column: number) => boolean): Matrix;
}

/** Delimited text, or typed rows. */
export type Rows = Uint8Array | TypedRows;

/**
 * Goes through typed rows as through the text that their numbers would make. Those numbers cast no
 * votes, since a file with types leaves no doubt of its decimal mark.
 */
export function walkAny(
  rows: Rows,
  format: RowFormat,
  modes: Uint8Array,
  visitor: CellVisitor,
): ReturnType<typeof walkRows> {
  if (rows instanceof Uint8Array) return walkRows(rows, format, modes, visitor);
  const { text, textColumns } = rows;
  const width = textColumns.length + 1;
  const textModes = Uint8Array.from([SKIP, ...textColumns.map((column) => modes[column])]);
  const walk = walkRows(text, { ...format, columns: width }, textModes, {
    ...visitor,
    visit: (row, place, cell, line) => visitor.visit(row, textColumns[place - 1], cell, line),
  });

  const isWanted = modes.includes(TEXT) ? (column: number) => modes[column] !== SKIP : undefined;
  const { columns, values } = rows.numbers(isWanted);
  const places = new Map(textColumns.map((column, at) => [column, at + 1]));
  modes.forEach((mode, column) => {
    const place = places.get(column);
    if (mode === TEXT)
      for (let row = 0, at = column; row < walk.rows; row++, at += columns) {
        if (visitor.wantsRow?.(row) === false) continue;
        if (!Number.isNaN(values[at])) visitor.visit(row, column, String(values[at]), row);
        else if (!place) visitor.visit(row, column, '', row);
      }
    else if (mode !== SKIP && place)
      for (let row = 0, at = column; row < walk.rows; row++, at += columns)
        if (Number.isNaN(values[at])) values[at] = walk.values[row * width + place];
  });
  return { ...walk, values, votes: new Int32Array(2 * columns) };
}
