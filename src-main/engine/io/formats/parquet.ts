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
import {
  addLengths,
  mayListNumbers,
  pandasIndex,
  withoutIntervals,
  withTimes,
} from './parquet-columns';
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

    const lists = fields.filter((field) => mayListNumbers(field));
    const lengths = await listLengths(lists, rowGroups(source, metadata, lists, work));
    const widths = fields.map((field) => lengths.get(field) ?? 0);
    checkLimits(
      metadata,
      widths.reduce((sum, width) => sum + (width || 1), 0),
    );
    const header = names.flatMap((name, at) =>
      widths[at] ? Array.from({ length: widths[at] }, (_, item) => `${name}_${item + 1}`) : name,
    );
    const index = new Set(pandasIndex(metadata));
    for (const [at, name] of header.entries()) if (index.has(name)) indexColumns.push(at);
    // pandas stores a row index that has no name under this one.
    yield gridLine(header.map((name) => name.replace(/^__index_level_0__$/, 'index')));

    for await (const columns of rowGroups(source, metadata, fields, work))
      yield* linesOf(columns, widths);
  } catch (error) {
    throw damaged('parquet', error);
  }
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

function checkLimits({ row_groups: groups }: FileMetaData, columns: number): void {
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  if (groups.some((group) => Number(group.num_rows) * columns > LIMITS.cellsHeldWhole)) {
    throw new ProblemError('rowGroupTooLarge', { limit: LIMITS.cellsHeldWhole });
  }
}

/** A column with a width is spread over that many cells. */
function* linesOf(columns: ArrayLike<unknown>[], widths: number[]): Generator<string> {
  let batch = '';
  for (let row = 0, count = 0; row < columns[0].length; row++) {
    const cells: unknown[] = [];
    for (let at = 0; at < columns.length; at++) {
      const cell = columns[at][row];
      if (widths[at] === 0) cells.push(cell);
      for (let item = 0; item < widths[at]; item++) cells.push((cell as unknown[] | null)?.[item]);
    }
    // A lone empty cell would be a blank line, and blank lines are not rows.
    batch += gridLine(cells).replace(/^\n/, '\t\n');
    count += cells.length;
    if (count < BATCH_CELLS) continue;
    yield batch;
    [batch, count] = ['', 0];
  }
  yield batch;
}
