import type { Payload } from '#shared/protocol/contract';
import type { ExportSummary } from '#shared/protocol/parts/replies';
import type { Provenance } from '#shared/report/facts';
import type { Note } from '#shared/table/note';
import { csvFormatOf } from '#shared/table/write/write-csv';
import { exportChoices } from '#engine/export/export-choices';
import { csvFor, exportTable } from '#engine/export/export-rows';
import { writeModel } from '#engine/export/model-file';
import { makeReport } from '#engine/export/report/make-report';
import { exportTables } from '#engine/export/tables/export-tables';
import { ownFit, type Projected } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';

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
  analysis: Projected,
  request: WriterRequests[Name],
  path: string,
  work: Work,
) => Promise<Written[Name]>;

export const writers: { [Name in WriterName]: Writer<Name> } = {
  exportTable: (analysis, { style, ...request }, path, work) =>
    exportTable(analysis, { ...request, csv: csvFor(path, csvFormatOf(style)) }, path, work),
  exportChoices: (analysis, { style, ...request }, path, work) =>
    exportChoices(
      ownFit(analysis),
      { ...request, kind: 'reduced', csv: csvFormatOf(style) },
      path,
      work,
    ),
  exportTables: (analysis, { style, ...request }, path, work) =>
    exportTables(ownFit(analysis), { ...request, csv: csvFormatOf(style) }, path, work),
  saveModel: (analysis, request, path, work) => writeModel(ownFit(analysis), request, path, work),
  saveReport: (analysis, request, _path, work) => makeReport(ownFit(analysis), request, work),
};
