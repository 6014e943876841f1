import type { Model } from '#shared/decompose/model';
import type { Reduction } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import { compositeOf, directionNotes } from '#shared/output/composite';
import {
  tableSizes,
  tablesRefusal,
  type Sizes,
  type TableName,
} from '#shared/output/result-tables';
import { stepPhrase } from '#shared/prepare/step-text';
import { infoNote, type Note } from '#shared/table/note';
import { cellsIn, type Form } from '#shared/table/write/output-forms';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { tablePaths } from '#engine/export/export-name';
import { rowsTable } from '#engine/export/export-rows';
import { distinctNotes, type OutputTable } from '#engine/export/output-table';
import { guardNotes, writeTables, type Destination } from '#engine/export/write-tables';
import type { Analysis } from '#engine/fit/analysis';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { checkK } from '#engine/queries/gather/checks';
import { modelFor } from '#engine/queries/gather/model-for';
import type { Work } from '#engine/runtime/work';
import { byColumn } from './by-column';
import { FIT_TABLES } from './fit-tables';
import { PRINTED_TABLES } from './printed-tables';

export interface TablesRequest extends Reduction {
  tables: TableName[];
  form: Form;
  csv: CsvFormat;
  /** For the tables that always have limits. `diagnostics` is about the scores alone. */
  confidence: number;
  cutOff: number;
}

export function sizesOf(analysis: Analysis, reduction: Reduction): Sizes {
  const { table, feed, labels, fit, withheld } = analysis;
  const counts = {
    rows: table.rows,
    labels: labels.length,
    features: fit.pipeline.features.length,
    inputs: fit.pipeline.inputs.length,
    hasDescriptions: feed.columns.some((column) => table.columns[column].description),
  };
  return tableSizes({ ...counts, withheld, spectrum: fit.decomposition }, reduction);
}

/** A workbook, or a file for each table. Whatever can be refused is, before any is written. */
export async function exportTables(
  analysis: Analysis,
  request: TablesRequest,
  destination: Destination,
  work: Work,
): Promise<Note[]> {
  const { tables, form } = request;
  checkK(analysis, request.k);
  const sizes = sizesOf(analysis, request);
  const refusal = tablesRefusal(tables, form, sizes);
  if (refusal) throw new ProblemError(refusal.code, refusal.params);
  const cellsOf = (names: TableName[]) => cellsIn(...names.map((name) => sizes[name]));
  const files = await filesFor(analysis, request, destination);
  work.report('writing', 0);
  const resolved = { ...request, model: await modelFor(analysis, request, work) };

  const encoding = form === 'csv' ? request.csv : form;
  const order = files.flatMap(({ names }) => names);
  const workOn = (name: TableName): Work => {
    const [before, own] = [cellsOf(order.slice(0, order.indexOf(name))), cellsOf([name])];
    const report: Work['report'] = (stage, share) =>
      stage === 'writing' && share !== null
        ? work.report(stage, (before + share * own) / cellsOf(order))
        : work.report(stage, share);
    return { ...work, report };
  };
  const notes = unitNotes(resolved);
  let guarded = 0;
  for (const { names, target } of files) {
    const made: OutputTable[] = [];
    for (const name of names) made.push(await makeTable(name, analysis, resolved, workOn(name)));
    guarded += await writeTables(analysis.table, made, encoding, target, work);
    notes.push(...made.flatMap((table) => table.notes));
  }
  return [...distinctNotes(notes), ...guardNotes(guarded)];
}

async function filesFor(
  { table }: Analysis,
  { tables, form }: TablesRequest,
  destination: Destination,
): Promise<{ names: TableName[]; target: Destination }[]> {
  if (form === 'xlsx' || typeof destination !== 'string')
    return [{ names: tables, target: destination }];
  const paths = tablePaths(destination, tables);
  for (const path of paths) await refuseOverwritingInput(table.origin, path);
  return paths.map((target, at) => ({ names: [tables[at]], target }));
}

async function makeTable(
  name: TableName,
  analysis: Analysis,
  request: TablesRequest & { model: Model },
  work: Work,
): Promise<OutputTable> {
  const { model, confidence, form } = request;
  const csv = form === 'csv' ? request.csv : null;
  if (name === 'scores') return rowsTable(name, analysis, { ...request, csv }, work);
  const distances = { model, components: [], diagnostics: { confidence }, csv };
  if (name === 'diagnostics') return rowsTable(name, analysis, distances, work);
  return byColumn(
    name,
    await { ...FIT_TABLES, ...PRINTED_TABLES }[name](analysis, request, work),
    csv,
    work,
  );
}

/** What a reader of the bare numbers would not guess. */
function unitNotes({ model, tables }: TablesRequest & { model: Model }): Note[] {
  const has = (...names: TableName[]) => names.some((name) => tables.includes(name));
  const steps = model.pipeline.preparation.steps.map((step) => stepPhrase(step));
  const notes: Note[] = [];
  if (model.basis.isRotated && has('components', 'loadings')) notes.push(infoNote('tablesRotated'));
  if (steps.length > 0 && has('means', 'covariance', 'correlation'))
    notes.push(infoNote('tablesLogged', { steps }));
  if (has('composite_weights')) notes.push(...directionNotes(compositeOf(model)));
  return notes;
}
