import type { Note } from '../../../src-shared/note';
import { extraNames } from '../../../src-shared/pca/extra-names';
import {
  tableSizes,
  tablesRefusal,
  type Sizes,
  type TableName,
} from '../../../src-shared/pca/result-tables';
import { rotates, type Reduction } from '../../../src-shared/pca/settings';
import { ProblemError } from '../../../src-shared/problem';
import { cellsIn, type Form } from '../../../src-shared/table/output-forms';
import type { CsvFormat } from '../../../src-shared/table/write-csv';
import { prepareRotation } from '../components/prepare-rotation';
import { checkK, rowsToExport } from '../export-table';
import { extraColumnsOf } from '../extra-columns';
import { refuseOverwritingInput } from '../files/write-atomically';
import type { Analysis } from '../fit/analyse';
import { overBlocks } from '../table';
import type { Work } from '../work';
import { outputRows } from '../write-rows';
import { byColumn } from './by-column';
import { FIT_TABLES } from './fit-tables';
import type { OutputTable } from './output-table';
import { tablePaths } from './table-paths';
import { guardNotes, writeTables, type Destination } from './write-tables';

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
