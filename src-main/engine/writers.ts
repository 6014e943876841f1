import type { Payload } from '../../src-shared/contract';
import type { Note } from '../../src-shared/note';
import type { ExportSummary } from '../../src-shared/replies';
import { csvFormatOf } from '../../src-shared/table/write-csv';
import type { Provenance } from '../../src-shared/report/facts';
import { exportChoices } from './export-choices';
import { exportTable } from './export-table';
import type { Analysis } from './fit/analyse';
import { makeReport } from './report/make-report';
import { writeModel } from './stored/model-file';
import { exportTables } from './tables/export-tables';
import type { Work } from './work';
import { csvFor } from './write-rows';

/** The requests of the window that write what an analysis holds, and what each gives back. */
export interface Written {
  exportTable: ExportSummary;
  exportChoices: Note[];
  exportTables: Note[];
  saveModel: void;
  /** As HTML, which the main process saves or prints. */
  saveReport: string;
}
export type WriterName = keyof Written;

/** What the window sent, with whatever the main process adds to it. */
export type WriterRequests = { [Name in WriterName]: Payload<Name> } & { saveReport: Provenance };

type Writer<Name extends WriterName> = (
  analysis: Analysis,
  request: WriterRequests[Name],
  path: string,
  work: Work,
) => Promise<Written[Name]>;

export const writers: { [Name in WriterName]: Writer<Name> } = {
  exportTable: (analysis, { style, ...request }, path, work) =>
    exportTable(analysis, { ...request, csv: csvFor(path, csvFormatOf(style)) }, path, work),
  exportChoices: (analysis, { style, ...request }, path, work) =>
    exportChoices(analysis, { ...request, kind: 'reduced', csv: csvFormatOf(style) }, path, work),
  exportTables: (analysis, { style, ...request }, path, work) =>
    exportTables(analysis, { ...request, csv: csvFormatOf(style) }, path, work),
  saveModel: writeModel,
  saveReport: (analysis, request, _path, work) => makeReport(analysis, request, work),
};
