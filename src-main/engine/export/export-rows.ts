import type { Reduction } from '#shared/decompose/settings';
import { compositeOf, directionNotes } from '#shared/output/composite';
import { rankingAt } from '#shared/output/ranking';
import type { ExportSummary } from '#shared/protocol/parts/replies';
import { noteOn } from '#shared/table/note';
import type { ExportKind } from '#shared/table/settings';
import { formOf } from '#shared/table/write/output-forms';
import { DEFAULT_DIGITS, type CsvFormat } from '#shared/table/write/write-csv';
import { isApplied, type Projected } from '#engine/fit/analysis';
import { indexesIn } from '#engine/queries/cells/pages';
import { modelFor } from '#engine/queries/gather/model-for';
import { rowRecipe, type RowsWanted } from '#engine/queries/rows/row-recipe';
import { namesOf, pass } from '#engine/runtime/table';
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
  const { recipe, names, ranking } = await rowRecipe(subject, wanted, work);
  const hasOriginals = recipe.originals.length > 0;
  // Fewer digits are for what is computed. They must change no rank and no original value.
  const isRoundedFirst =
    wanted.csv && wanted.csv.digits < DEFAULT_DIGITS && (ranking ?? hasOriginals);
  const common = {
    ...{ feed, labels },
    recipe: isRoundedFirst ? { ...recipe, digits: wanted.csv?.digits } : recipe,
    csv: wanted.csv && isRoundedFirst ? { ...wanted.csv, digits: DEFAULT_DIGITS } : wanted.csv,
  };
  const parts = pass(table, work, 'writing', 'writeRows', table.blocks, (block) => ({
    ...{ ...common, block },
    ranking:
      ranking &&
      rankingAt(ranking, indexesIn({ start: block.firstRow, count: block.rows }, table.rows)),
  }));
  const originals = hasOriginals ? wanted.model.pipeline.inputs : [];
  const headed = headedBy(namesOf(table, labels), names, originals);
  if (ranking) headed.notes.push(...directionNotes(compositeOf(wanted.model)));
  if (hasOriginals && isApplied(subject))
    headed.notes.push(...noteOn('otherLabels', 'warning', subject.unsharedLabels));
  return { name, ...headed, rows: table.rows, parts };
}
