import type { Note } from '#shared/table/note';
import { writeTable, type CsvFormat } from '#shared/table/write/write-csv';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { refuseOverwritingInput, writeAtomically } from '#engine/io/write/write-atomically';
import { measureChoices } from '#engine/queries/compare/measure-choices';
import { checkK } from '#engine/queries/gather/checks';
import type { Work } from '#engine/runtime/work';
import { choicePaths } from './export-name';
import { exportTable, type ExportRequest } from './export-rows';
import { distinctNotes } from './output-table';

export type ChoicesRequest = Omit<ExportRequest, 'k'> & { ks: number[] };

/** One file for each k. Whatever can be refused is, before the first is written. */
export async function exportEachK(
  analysis: Analysis,
  { ks, ...request }: ChoicesRequest,
  path: string,
  work: Work,
): Promise<Note[]> {
  const { reduced } = choicePaths(path, ks);
  checkK(analysis, Math.max(...ks));
  for (const file of reduced) await refuseOverwritingInput(analysis.table.origin, file);
  const notes: Note[] = [];
  for (const [index, k] of ks.entries()) {
    const report: Work['report'] = (stage, share) =>
      work.report(stage, (index + (share ?? 0)) / ks.length);
    const file = reduced[index];
    notes.push(
      ...(await exportTable(analysis, { ...request, k }, file, { ...work, report })).notes,
    );
  }
  return distinctNotes(notes);
}

/** The same, and a table with a row for each k. */
export async function exportChoices(
  analysis: Analysis,
  request: ChoicesRequest & { csv: CsvFormat },
  path: string,
  work: Work,
): Promise<Note[]> {
  const { table } = analysis;
  const { summary } = choicePaths(path, request.ks);
  checkK(analysis, Math.max(...request.ks));
  await refuseOverwritingInput(table.origin, summary);
  const choices = await measureChoices(analysis, request.ks, work);
  const notes = await exportEachK(analysis, request, path, work);
  const names = [
    ...['k', 'variance_kept', 'error_ratio', 'held_out_error_ratio', 'neighbours_kept'],
    ...featureNames(analysis).map((name) => `RMSE ${name}`),
  ];
  const rows = choices.map((each) => [
    each.k,
    each.variance,
    each.errorRatio,
    each.holdoutErrorRatio,
    each.neighboursKept,
    ...each.featureRmse,
  ]);
  await writeAtomically(summary, writeTable(names, rows, request.csv), work);
  return notes;
}
