import type { Declared } from '#shared/table/declared';
import type { Note } from '#shared/table/note';
import type { RowFormat } from '#shared/table/parse/walk-rows';
import type { SampleRow } from './sample';

export interface Layout {
  format: RowFormat;
  names: string[];
  /** For each row of a header of several, the names that it would give by itself. */
  levels: string[][];
  /** From 1; 0 means that there is no header. */
  headerRow: number;
  /** The header and the rows that belong to it, as written. */
  headerRecords: string[];
  /** The first column holds the names of the rows, whatever they look like. */
  hasRowNames: boolean;
  /** What a file with a schema says of each column. */
  declared?: Declared[];
  /** The count of empty columns to the left of the table. */
  margin: number;
  /** The header names the table's second column, but not its first. */
  hasEmptyCorner: boolean;
  /** Where the data rows begin. */
  start: number;
  firstLine: number;
  /** Where the line after the chosen last row begins. */
  end?: number;
  /** The first data rows, and the columns that are numeric in them. */
  firstRows: SampleRow[];
  numeric: boolean[];
  notes: Note[];
}

export interface Footer {
  /** Where the data rows end, within the tail. */
  end: number;
  rows: number;
  /** The last row that is read as data. */
  lastCells: string[];
  /** The last rows of data, empty ones too, from the end up. They know no line. */
  lastRows: SampleRow[];
  notes: Note[];
}
