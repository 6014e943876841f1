import type { Payload } from '../../src-shared/contract';
import type { Note } from '../../src-shared/note';
import type { ExportSummary } from '../../src-shared/replies';
import { ALL_DIGITS, csvFormatOf } from '../../src-shared/table/write-csv';
import { exportChoices } from './export-choices';
import { exportTable } from './export-table';
import type { Analysis } from './fit/analyse';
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
}
export type WriterName = keyof Written;

type Writer<Name extends WriterName> = (
  analysis: Analysis,
  request: Payload<Name>,
  path: string,
  work: Work,
) => Promise<Written[Name]>;

export const writers: { [Name in WriterName]: Writer<Name> } = {
  exportTable: (analysis, { style, ...request }, path, work) =>
    exportTable(analysis, { ...request, csv: csvFor(path, csvFormatOf(style)) }, path, work),
  exportChoices: (analysis, { style, ...request }, path, work) =>
    exportChoices(analysis, { ...request, kind: 'reduced', csv: csvFormatOf(style) }, path, work),
  exportTables: (analysis, { style, ...request }, path, work) =>
    exportTables(
      analysis,
      { ...request, csv: { ...csvFormatOf(style), digits: ALL_DIGITS } },
      path,
      work,
    ),
  saveModel: writeModel,
};
