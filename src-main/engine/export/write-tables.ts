import { ProblemError } from '#shared/messages/problem';
import { infoNote, type Note } from '#shared/table/note';
import type { Cells } from '#shared/table/write/encode-rows';
import { formRefusal, type Form } from '#shared/table/write/output-forms';
import { writeHeader, type CsvFormat } from '#shared/table/write/write-csv';
import { refuseOverwritingInput, writeAtomically } from '#engine/io/write/write-atomically';
import { checkUnchanged } from '#engine/runtime/blocks/byte-source';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import type { OutputTable } from './output-table';

/** A path, or a function that takes the bytes. */
export type Destination = string | ((chunks: AsyncIterable<Uint8Array>) => Promise<void>);

export type Encoding = CsvFormat | Exclude<Form, 'csv'>;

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
      guarded += part.guarded;
      yield part.bytes;
    }
  }

  async function* chunks() {
    checkUnchanged(source.source);
    const written =
      typeof encoding === 'string' ? packedChunks(encoding, tables) : csvChunks(encoding);
    for await (const chunk of written) {
      work.signal.throwIfAborted();
      yield chunk;
    }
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

async function* packedChunks(form: Exclude<Form, 'csv'>, tables: OutputTable[]) {
  const { parquetChunks, workbookChunks } = await import('#engine/io/formats/converters');
  const sheets = tables.map((table) => ({ ...table, parts: cellsOf(table) }));
  const [{ header, labelCount, parts }] = sheets;
  yield* form === 'xlsx' ? workbookChunks(sheets) : parquetChunks(header, labelCount, parts);
}

async function* cellsOf({ parts }: OutputTable): AsyncGenerator<Cells> {
  for await (const part of parts) {
    if ('bytes' in part) throw new Error('CSV where cells were due');
    yield part;
  }
}
