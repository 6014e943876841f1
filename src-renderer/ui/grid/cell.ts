import type { ColumnSummary } from '#shared/table/column';
import { namesApart } from '#renderer/ui/controls/names-apart';
import type { Stretch } from './use-scroll-axis';

export interface Cell {
  text: string;
  /** Shown on hover, in place of the text. */
  title?: string;
  look?: 'missing' | 'muted';
}

export type Sorting = 'ascending' | 'descending' | 'none';

export interface Heading {
  text: string;
  /** A second, smaller line. */
  detail?: string;
  /** Numbers line up on the right. */
  numeric: boolean;
  highlighted?: boolean;
  /** Makes the heading a button. */
  sort?: Sorting;
  /** Shown on hover, in place of the text. */
  title?: string;
}

/** What every grid is told about its rows and columns. */
export interface GridShape {
  label: string;
  rowCount: number;
  columnCount: number;
  /** Columns grow from these widths where there is room. */
  columnWidth: (column: number) => number;
  heading: (column: number) => Heading;
  /** For a grid that lists only some of a table's `of` rows: the row at each position. */
  listed?: { rows: ArrayLike<number>; of: number };
}

/** A composable through which a grid's owner lets its rows be picked. Rows go by position. */
export type RowPicking = (
  shape: () => GridShape,
  rows: { visible: Stretch; reveal(row: number, margin?: number): void; moveTo(row: number): void },
) => {
  onClick(row: number, event: MouseEvent): void;
  onKey(event: KeyboardEvent): void;
  attributesOf(row: number): object;
};

/** Room for the longest that `formatNumber` writes: −9999.1234. */
export const NUMBER_WIDTH = 90;

const CHARACTER_WIDTH = 7.8;
const CELL_PADDING = 16;
const NARROWEST = 64;
const WIDEST_NAME = 180;

/** Wide enough for a column's name and first cells, within reason. */
export function widthFor(
  { characters }: Pick<ColumnSummary, 'characters'>,
  widest: number,
): number {
  return Math.min(Math.max(characters * CHARACTER_WIDTH + CELL_PADDING, NARROWEST), widest);
}

/** For a grid's column of feature names. */
export function nameWidth(names: readonly string[]): number {
  const characters = names.reduce((most, { length }) => Math.max(most, length), 0);
  return widthFor({ characters }, WIDEST_NAME);
}

/** Shortens names for cells this wide, where cutting their ends would make some read the same. */
export const namesInCells = (names: string[], width: number) => namesApart(names, width - 12, 12.5);
