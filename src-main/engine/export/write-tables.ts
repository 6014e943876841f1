import { ProblemError } from '#shared/messages/problem';
import { infoNote, type Note } from '#shared/table/note';
import type { Cells } from '#shared/table/write/encode-rows';
import { cellsIn, formRefusal, type Form } from '#shared/table/write/output-forms';
import { writeHeader, type CsvFormat } from '#shared/table/write/write-csv';
import { refuseOverwritingInput, writeAtomically } from '#engine/io/write/write-atomically';
import { checkUnchanged } from '#engine/runtime/blocks/byte-source';
import type { Table } from '#engine/runtime/table';
import type { Sheet } from '#engine/runtime/tasks/write-workbook';
import type { Work } from '#engine/runtime/work';
import type { OutputTable } from './output-table';

/** A path, or a function that takes the bytes. */
export type Destination = string | ((chunks: AsyncIterable<Uint8Array>) => Promise<void>);

export type Encoding = CsvFormat | Exclude<Form, 'csv'>;

/** A smaller workbook is packed before a thread would have started. */
const THREADED_CELLS = 30_000;

/**
 * Writes one file, and counts the cells that were given an apostrophe. Only a workbook takes more
 * than one table. The tables' parts must have been made for this encoding.
 */
export async function writeTables(
  source: Table,
  tables: OutputTable[],
  encoding: Encoding,
  destination: Destination,
  work: Work,
): Promise<number> {
  const refusal = typeof encoding === 'string' && formRefusal(encoding, ...tables);
  if (refusal) throw new ProblemError(refusal.code, refusal.params);
  const [first] = tables;
  let guarded = 0;

  async function* csvChunks(csv: CsvFormat) {
    const header = writeHeader(first.header, csv);
    guarded += header.guarded;
    yield header.bytes;
    for await (const part of first.parts) {
      if (!('bytes' in part)) throw new Error('cells where CSV was due');
      work.signal.throwIfAborted();
      guarded += part.guarded;
      yield part.bytes;
    }
  }

  async function* chunks() {
    checkUnchanged(source.source);
    if (encoding === 'xlsx') yield await workbookOf(tables, work);
    else if (encoding === 'parquet') {
      const { parquetChunks } = await import('#engine/io/formats/converters');
      yield* parquetChunks(first.header, first.labelCount, cellsOf(first));
    } else yield* csvChunks(encoding);
    work.signal.throwIfAborted();
  }

  if (typeof destination === 'string') {
    await refuseOverwritingInput(source.origin, destination);
    await writeAtomically(destination, chunks(), work);
  } else await destination(chunks());
  return guarded;
}

export const guardNotes = (count: number): Note[] =>
  count > 0 ? [infoNote('formulasGuarded', { count })] : [];

async function* cellsOf({ parts }: OutputTable): AsyncGenerator<Cells> {
  for await (const part of parts) {
    if ('bytes' in part) throw new Error('CSV where cells were due');
    yield part;
  }
}

async function workbookOf(tables: OutputTable[], work: Work): Promise<Uint8Array> {
  const sheets: Sheet[] = [];
  for (const table of tables) {
    const parts: Cells[] = [];
    for await (const part of cellsOf(table)) parts.push(part);
    sheets.push({ name: table.name, header: table.header, parts, isPrinted: table.isPrinted });
  }
  work.report('writing', null);
  const threaded = cellsIn(...tables) > THREADED_CELLS;
  return await work.pool.run('packWorkbook', { sheets }, { threaded, signal: work.signal });
}
