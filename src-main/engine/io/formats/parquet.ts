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
import { tidyName } from '#shared/table/column-names';
import { LIMITS } from '#shared/table/limits';
import type { Reading } from '#engine/io/source/reading';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';
import { checkColumns, datasetLines, type Variable } from './dataset';
import {
  addLengths,
  mayListNumbers,
  pandasIndex,
  withoutIntervals,
  withTimes,
} from './parquet-columns';
import { checkPages } from './parquet-pages';

/** One row group at a time. A list of numbers that always has one length is spread over columns. */
export async function* parquetLines(reading: Reading): AsyncGenerator<string> {
  const { source, work } = reading;
  const metadata = await parquetMetadataAsync(asFile(source));
  const fields = parquetSchema(metadata).children;
  const names = new Set(fields.map(({ element }) => element.name));
  checkColumns(fields.length);
  if (isTooLarge(metadata, fields.length))
    throw new ProblemError('rowGroupTooLarge', { limit: LIMITS.cellsHeldWhole });
  if (names.size < fields.length) throw new Error('two columns have one name');

  const lists = fields.filter((field) => mayListNumbers(field));
  const lengths = await listLengths(lists, rowGroups(source, metadata, lists, work));
  const partsOf = (field: SchemaTree) =>
    Array.from({ length: lengths.get(field) ?? 0 }, (_, at) => `${field.element.name}_${at + 1}`);
  const columns = fields.reduce((sum, field) => sum + (lengths.get(field) || 1), 0);
  const isTooWide = columns > LIMITS.columns || isTooLarge(metadata, columns);
  // A list stays whole where its items would pass a limit, or take the name of another column.
  const widths = fields.map((field) =>
    isTooWide || partsOf(field).some((part) => names.has(part)) ? 0 : (lengths.get(field) ?? 0),
  );
  const index = new Set(pandasIndex(metadata));
  const variables = fields.flatMap((field, at): Variable | Variable[] => {
    const { name } = field.element;
    if (widths[at]) return partsOf(field).map((part) => ({ name: part, partOf: tidyName(name) }));
    // pandas stores a row index that has no name under this one.
    return {
      name: name.replace(/^__index_level_0__$/, 'index'),
      kind: index.has(name) ? 'index' : undefined,
    };
  });
  async function* groups() {
    for await (const columns of rowGroups(source, metadata, fields, work))
      yield rowsOf(columns, widths);
  }
  yield* datasetLines(reading, variables, groups());
}

const asFile = (source: ByteSource): AsyncBuffer => ({
  byteLength: source.size,
  slice: (start, end = source.size) => readRange(source, start, end).buffer as ArrayBuffer,
});

/** The cells of the given columns. */
async function* rowGroups(
  source: ByteSource,
  metadata: FileMetaData,
  fields: SchemaTree[],
  work: Work,
): AsyncGenerator<ArrayLike<unknown>[]> {
  if (fields.length === 0) return;
  const names = fields.map(({ element }) => element.name);
  const readable = withoutIntervals(metadata);
  const isAll = fields.length === metadata.schema[0].num_children;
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
      columns: isAll ? undefined : names,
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

/** The one length of each column's lists, or else 0. Only reading them all can tell. */
async function listLengths(
  lists: SchemaTree[],
  groups: AsyncIterable<ArrayLike<unknown>[]>,
): Promise<Map<SchemaTree, number>> {
  const seen = lists.map(() => new Set<number>());
  for await (const columns of groups) columns.forEach((cells, at) => addLengths(seen[at], cells));
  return new Map(lists.map((list, at) => [list, seen[at].size === 1 ? [...seen[at]][0] : 0]));
}

function joined(pages: ArrayLike<unknown>[]): ArrayLike<unknown> {
  if (pages.length === 1) return pages[0];
  const values: unknown[] = [];
  for (const page of pages) for (let at = 0; at < page.length; at++) values.push(page[at]);
  return values;
}

const isTooLarge = ({ row_groups: groups }: FileMetaData, columns: number) =>
  groups.some((group) => Number(group.num_rows) * columns > LIMITS.cellsHeldWhole);

/** A column with a width is spread over that many cells. */
function* rowsOf(columns: ArrayLike<unknown>[], widths: number[]): Generator<unknown[]> {
  for (let row = 0; row < columns[0].length; row++) {
    const cells: unknown[] = [];
    for (let at = 0; at < columns.length; at++) {
      const cell = columns[at][row];
      if (widths[at] === 0) cells.push(cell);
      for (let item = 0; item < widths[at]; item++) cells.push((cell as unknown[] | null)?.[item]);
    }
    yield cells;
  }
}
