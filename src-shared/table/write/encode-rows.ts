import type { Matrix } from '#shared/numeric/matrix';
import { writeRows, type CsvFormat, type CsvPart } from './write-csv';

/** Some rows of a table: their labels, given by column, then their numbers. NaN is a gap. */
export interface Cells {
  labels: (string | undefined)[][];
  numbers: Matrix;
}

export type RowsPart = CsvPart | Cells;

/** CSV can be written in pieces, on any thread. For the other forms this gives a copy of the cells. */
export function encodeRows(
  labels: Cells['labels'],
  numbers: Matrix,
  csv: CsvFormat | null,
): RowsPart {
  if (csv) return writeRows(labels, numbers, csv);
  const values = numbers.values.slice(0, numbers.rows * numbers.columns);
  return { labels, numbers: { ...numbers, values } };
}
