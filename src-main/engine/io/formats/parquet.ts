import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type FileMetaData,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import type { Work } from '#engine/runtime/work';
import { gridLine } from './grid-text';
import { pandasIndex, withoutIntervals, withTimes } from './parquet-columns';
import { checkPages } from './parquet-pages';

const BATCH_CELLS = 100_000;

/** A header, then the rows, one row group at a time. Adds the places of the row index's columns. */
export async function* parquetLines(
  source: ByteSource,
  work: Work,
  indexColumns: number[],
): AsyncGenerator<string> {
  try {
    const metadata = await parquetMetadataAsync(asFile(source));
    const fields = parquetSchema(metadata).children;
    const names = fields.map(({ element }) => element.name);
    checkLimits(metadata, names.length);
    if (new Set(names).size < names.length) throw new Error('two columns have one name');

    const index = new Set(pandasIndex(metadata));
    for (const [at, name] of names.entries()) if (index.has(name)) indexColumns.push(at);
    // pandas stores a row index that has no name under this one.
    yield gridLine(names.map((name) => name.replace(/^__index_level_0__$/, 'index')));

    for await (const columns of rowGroups(source, metadata, fields, work)) yield* linesOf(columns);
  } catch (error) {
    throw damaged('parquet', error);
  }
}

const asFile = (source: ByteSource): AsyncBuffer => ({
  byteLength: source.size,
  slice: (start, end = source.size) => readRange(source, start, end).buffer as ArrayBuffer,
});

async function* rowGroups(
  source: ByteSource,
  metadata: FileMetaData,
  fields: SchemaTree[],
  work: Work,
): AsyncGenerator<ArrayLike<unknown>[]> {
  if (fields.length === 0) return;
  const names = fields.map(({ element }) => element.name);
  const readable = withoutIntervals(metadata);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    work.signal.throwIfAborted();
    work.report('unpacking', rowStart / Number(metadata.num_rows));
    checkPages(source, group);
    const rows = Number(group.num_rows);
    const pages = new Map(names.map((name): [string, ArrayLike<unknown>[]] => [name, []]));
    await parquetRead({
      file: asFile(source),
      metadata: readable,
      compressors,
      rowStart,
      rowEnd: rowStart + rows,
      onChunk: ({ columnName, columnData }) => void pages.get(columnName)?.push(columnData),
    });
    const columns = fields.map(({ element }) =>
      withTimes(joined(pages.get(element.name) ?? []), element),
    );
    if (columns.some((column) => column.length !== rows)) throw new Error('a column is cut short');
    yield columns;
    rowStart += rows;
  }
}

function joined(pages: ArrayLike<unknown>[]): ArrayLike<unknown> {
  if (pages.length === 1) return pages[0];
  const values: unknown[] = [];
  for (const page of pages) for (let at = 0; at < page.length; at++) values.push(page[at]);
  return values;
}

function checkLimits({ row_groups: groups }: FileMetaData, columns: number): void {
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  if (groups.some((group) => Number(group.num_rows) * columns > LIMITS.cellsHeldWhole)) {
    throw new ProblemError('rowGroupTooLarge', { limit: LIMITS.cellsHeldWhole });
  }
}

function* linesOf(columns: ArrayLike<unknown>[]): Generator<string> {
  let batch = '';
  for (let row = 0, cells = 0; row < columns[0].length; row++) {
    // A lone empty cell would be a blank line, and blank lines are not rows.
    batch += gridLine(columns.map((column) => column[row])).replace(/^\n/, '\t\n');
    cells += columns.length;
    if (cells < BATCH_CELLS) continue;
    yield batch;
    [batch, cells] = ['', 0];
  }
  yield batch;
}
