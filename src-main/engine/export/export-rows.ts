import type { Reduction } from '#shared/decompose/settings';
import type { ExportSummary } from '#shared/protocol/parts/replies';
import type { ExportKind } from '#shared/table/settings';
import { formOf } from '#shared/table/write/output-forms';
import type { CsvFormat } from '#shared/table/write/write-csv';
import type { Projected } from '#engine/fit/analysis';
import { modelFor } from '#engine/queries/gather/model-for';
import { rowRecipe, type RowsWanted } from '#engine/queries/rows/row-recipe';
import { namesOf, overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { headedBy, type OutputTable } from './output-table';
import { guardNotes, writeTables, type Destination } from './write-tables';

export interface ExportRequest extends Reduction {
  kind: ExportKind;
  /** Null for a workbook or Parquet. */
  csv: CsvFormat | null;
}

/** Null where the name calls for a workbook or Parquet. Any other name gets CSV. */
export const csvFor = (path: string, csv: CsvFormat): CsvFormat | null =>
  (formOf(path) ?? 'csv') === 'csv' ? csv : null;

/** The reduced or the rebuilt table, of a fit's own rows or of new ones. */
export async function exportTable(
  subject: Projected,
  request: ExportRequest,
  destination: Destination,
  work: Work,
): Promise<ExportSummary> {
  work.report('writing', 0);
  // No rotation changes a rebuilt row.
  const model = await modelFor(
    subject,
    request.kind === 'rebuilt' ? { k: request.k } : request,
    work,
  );
  const output = await rowsTable('Sheet1', subject, { ...request, model }, work);
  const isWorkbook = typeof destination === 'string' && formOf(destination) === 'xlsx';
  const encoding = request.csv ?? (isWorkbook ? 'xlsx' : 'parquet');
  const guarded = await writeTables(subject.table, [output], encoding, destination, work);
  const { rows, columns, notes } = output;
  return { rows, columns, notes: [...guardNotes(guarded), ...notes] };
}

/** One row for each of the table's: its labels, then some numbers. */
export async function rowsTable(
  name: string,
  subject: Projected,
  wanted: RowsWanted & Pick<ExportRequest, 'csv'>,
  work: Work,
): Promise<OutputTable> {
  const { table, feed, labels } = subject;
  const { recipe, names } = await rowRecipe(subject, wanted, work);
  const parts = overBlocks(table, work, 'writing', 'writeRows', {
    feed,
    labels,
    recipe,
    csv: wanted.csv,
  });
  return { name, ...headedBy(namesOf(table, labels), names), rows: table.rows, parts };
}
