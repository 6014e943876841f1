import type { ExportSummary } from '#shared/protocol/parts/replies';
import type { RowsPart } from '#shared/table/write/encode-rows';
import { formOf } from '#shared/table/write/output-forms';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { headedBy, type OutputTable } from './output-table';
import { guardNotes, writeTables, type Destination } from './write-tables';

export type { Destination };

/** One row for each of the table's: its labels, then some numbers. */
export interface RowsToWrite {
  table: Table;
  labels: number[];
  numberNames: string[];
  /** Null for a workbook or Parquet. */
  csv: CsvFormat | null;
  parts: AsyncIterable<RowsPart>;
}

/** Null where the name calls for a workbook or Parquet. Any other name gets CSV. */
export const csvFor = (path: string, csv: CsvFormat): CsvFormat | null =>
  (formOf(path) ?? 'csv') === 'csv' ? csv : null;

export function outputRows(
  name: string,
  { table, labels, numberNames, parts }: RowsToWrite,
): OutputTable {
  return { name, ...headedBy(namesOf(table, labels), numberNames), rows: table.rows, parts };
}

export async function writeRowsTo(
  destination: Destination,
  toWrite: RowsToWrite,
  work: Work,
): Promise<ExportSummary> {
  const output = outputRows('Sheet1', toWrite);
  const isWorkbook = typeof destination === 'string' && formOf(destination) === 'xlsx';
  const encoding = toWrite.csv ?? (isWorkbook ? 'xlsx' : 'parquet');
  const guarded = await writeTables(toWrite.table, [output], encoding, destination, work);
  const { rows, columns, notes } = output;
  return { rows, columns, notes: [...guardNotes(guarded), ...notes] };
}
