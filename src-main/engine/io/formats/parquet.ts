import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type FileMetaData,
  type SchemaElement,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import type { Work } from '#engine/runtime/work';
import { durationText, gridLine } from './grid-text';
import { checkPages } from './parquet-pages';

const BATCH_CELLS = 100_000;

/** A header, then the rows, one row group at a time. */
export async function* parquetLines(source: ByteSource, work: Work): AsyncGenerator<string> {
  const file: AsyncBuffer = {
    byteLength: source.size,
    slice: (start, end = source.size) => readRange(source, start, end).buffer as ArrayBuffer,
  };
  try {
    const metadata = await parquetMetadataAsync(file);
    const elements = parquetSchema(metadata).children.map(({ element }) => element);
    const names = elements.map(({ name }) => name);
    checkLimits(metadata, names.length);
    if (new Set(names).size < names.length) throw new Error('two columns have one name');
    // pandas stores a row index that has no name under this one.
    yield gridLine(names.map((name) => name.replace(/^__index_level_0__$/, 'index')));

    let rowStart = 0;
    for (const group of metadata.row_groups) {
      work.signal.throwIfAborted();
      work.report('unpacking', rowStart / Number(metadata.num_rows));
      checkPages(source, group);
      const rows = Number(group.num_rows);
      const pages = new Map(names.map((name): [string, ArrayLike<unknown>[]] => [name, []]));
      await parquetRead({
        file,
        metadata,
        compressors,
        rowStart,
        rowEnd: rowStart + rows,
        onChunk: ({ columnName, columnData }) => void pages.get(columnName)?.push(columnData),
      });
      const columns = elements.map((element) =>
        withTimes(joined(pages.get(element.name) ?? []), element),
      );
      if (columns.some((column) => column.length !== rows))
        throw new Error('a column is cut short');
      yield* linesOf(columns, rows);
      rowStart += rows;
    }
  } catch (error) {
    throw damaged('parquet', error);
  }
}

function joined(pages: ArrayLike<unknown>[]): ArrayLike<unknown> {
  if (pages.length === 1) return pages[0];
  const values: unknown[] = [];
  for (const page of pages) for (let at = 0; at < page.length; at++) values.push(page[at]);
  return values;
}

/** The library leaves a time of day as a count of ticks, which would pass for a feature. */
function withTimes(
  values: ArrayLike<unknown>,
  { logical_type: type }: SchemaElement,
): ArrayLike<unknown> {
  if (type?.type !== 'TIME') return values;
  const ticksPerMillisecond = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 }[type.unit];
  return Array.from(values, (ticks) =>
    ticks === null ? null : durationText(Number(ticks) / ticksPerMillisecond),
  );
}

function checkLimits({ row_groups: groups }: FileMetaData, columns: number): void {
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  if (groups.some((group) => Number(group.num_rows) * columns > LIMITS.cellsHeldWhole)) {
    throw new ProblemError('rowGroupTooLarge', { limit: LIMITS.cellsHeldWhole });
  }
}

function* linesOf(columns: ArrayLike<unknown>[], rows: number): Generator<string> {
  let batch = '';
  for (let row = 0, cells = 0; row < rows; row++) {
    // A lone empty cell would be a blank line, and blank lines are not rows.
    batch += gridLine(columns.map((column) => column[row])).replace(/^\n/, '\t\n');
    cells += columns.length;
    if (cells < BATCH_CELLS) continue;
    yield batch;
    [batch, cells] = ['', 0];
  }
  yield batch;
}
