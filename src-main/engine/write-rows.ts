import type { Note } from '../../src-shared/note';
import type { ExportSummary } from '../../src-shared/replies';
import { uniqueNames } from '../../src-shared/table/layout/column-names';
import { writeHeader, type CsvFormat, type CsvPart } from '../../src-shared/table/write-csv';
import { checkUnchanged } from './files/byte-source';
import { refuseOverwritingInput, writeAtomically } from './files/write-atomically';
import { namesOf, type Table } from './table';
import type { Work } from './work';

/** A path, or a function that takes the bytes. */
export type Destination = string | ((chunks: AsyncIterable<Uint8Array>) => Promise<void>);

/** One row for each of the table's: its labels, then some numbers. */
export interface RowsToWrite {
  table: Table;
  labels: number[];
  numberNames: string[];
  csv: CsvFormat;
  /** Nothing is computed until they are asked for. */
  parts: AsyncIterable<CsvPart>;
}

export async function writeRowsTo(
  destination: Destination,
  { table, labels, numberNames, csv, parts }: RowsToWrite,
  work: Work,
): Promise<ExportSummary> {
  const numeric = uniqueNames(numberNames);
  const labelNames = uniqueNames([...numeric, ...namesOf(table, labels)]).slice(numeric.length);
  const header = writeHeader([...labelNames, ...numeric], csv);
  let { guarded } = header;

  async function* chunks() {
    checkUnchanged(table.source);
    yield header.bytes;
    for await (const part of parts) {
      guarded += part.guarded;
      yield part.bytes;
    }
    work.signal.throwIfAborted();
  }

  if (typeof destination === 'string') {
    await refuseOverwritingInput(table.origin, destination);
    await writeAtomically(destination, chunks());
  } else await destination(chunks());

  const notes: Note[] = [];
  if (guarded > 0)
    notes.push({ code: 'formulasGuarded', level: 'info', params: { count: guarded } });
  const renamed = labelNames.filter((name, index) => name !== table.columns[labels[index]].name);
  if (renamed.length > 0)
    notes.push({ code: 'labelsRenamed', level: 'info', params: { columns: renamed } });
  return { rows: table.rows, columns: labels.length + numeric.length, notes };
}
