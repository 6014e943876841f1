import { rotates, type Reduction } from '#shared/decompose/settings';
import { extraNames } from '#shared/diagnose/output/extra-names';
import {
  tableSizes,
  tablesRefusal,
  type Sizes,
  type TableName,
} from '#shared/diagnose/output/result-tables';
import { ProblemError } from '#shared/messages/problem';
import type { Note } from '#shared/table/note';
import { cellsIn, type Form } from '#shared/table/write/output-forms';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { checkK, rowsToExport } from '#engine/export/export-rows';
import type { OutputTable } from '#engine/export/output-table';
import { outputRows } from '#engine/export/write-rows';
import { guardNotes, writeTables, type Destination } from '#engine/export/write-tables';
import type { Analysis } from '#engine/fit/analyse';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { prepareRotation } from '#engine/queries/gather/model-for';
import { extraColumnsOf } from '#engine/queries/rows/extra-columns';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { byColumn } from './by-column';
import { FIT_TABLES } from './fit-tables';
import { tablePaths } from './table-paths';

export interface TablesRequest extends Reduction {
  tables: TableName[];
  form: Form;
  csv: CsvFormat;
  /** For the tables that always have limits. `diagnostics` is about the scores alone. */
  confidence: number;
}

export function sizesOf(analysis: Analysis, reduction: Reduction): Sizes {
  const { table, labels, model, withheld } = analysis;
  const counts = { rows: table.rows, labels: labels.length, features: model.mean.length };
  return tableSizes({ ...counts, withheld, spectrum: model.spectrum }, reduction);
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
  await prepareRotation(analysis, request, work);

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
  const notes = unitNotes(analysis, request);
  let guarded = 0;
  for (const { names, target } of files) {
    const made: OutputTable[] = [];
    for (const name of names) made.push(await makeTable(name, analysis, request, workOn(name)));
    guarded += await writeTables(analysis.table, made, encoding, target, work);
    notes.push(...made.flatMap((table) => table.notes));
  }
  const distinct = new Map(notes.map((note) => [JSON.stringify(note), note]));
  return [...distinct.values(), ...guardNotes(guarded)];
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
  request: TablesRequest,
  work: Work,
): Promise<OutputTable> {
  const { k, confidence, form } = request;
  const csv = form === 'csv' ? request.csv : null;
  if (name === 'scores')
    return outputRows(
      name,
      await rowsToExport(analysis, { ...request, kind: 'reduced', csv }, work),
    );
  if (name !== 'diagnostics')
    return byColumn(name, await FIT_TABLES[name](analysis, request, work), csv, work);

  const { table, selection, labels } = analysis;
  const extras = await extraColumnsOf(analysis, { k, diagnostics: { confidence } }, work);
  const input = { selection, labels, extras, csv };
  const parts = overBlocks(table, work, 'writing', 'writeDiagnostics', input);
  const numberNames = extraNames(extras.marks, true);
  return outputRows(name, { table, labels, numberNames, csv, parts });
}

/** What a reader of the bare numbers would not guess. */
function unitNotes({ model }: Analysis, { tables, rotation, k }: TablesRequest): Note[] {
  const has = (...names: TableName[]) => names.some((name) => tables.includes(name));
  const notes: Note[] = [];
  if (rotates({ k, rotation }) && has('components', 'loadings'))
    notes.push({ code: 'tablesRotated', level: 'info', params: {} });
  if (model.log && has('means', 'covariance', 'correlation'))
    notes.push({ code: 'tablesLogged', level: 'info', params: {} });
  return notes;
}
