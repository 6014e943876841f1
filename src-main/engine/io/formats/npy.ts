import { ProblemError } from '#shared/messages/problem';
import type { Reading } from '#engine/io/source/reading';
import { readRange } from '#engine/runtime/blocks/byte-source';
import { chunksFrom, Cursor, NUMBER_TYPES, sizeOf, viewOf } from './cursor';
import { checkColumns, datasetLines } from './dataset';

const BLOCK_BYTES = 2 ** 25;
const MOST_HEADER_BYTES = 2 ** 16;

/** The header is a dictionary in Python, which is matched and never run. */
function readHeader(cursor: Cursor) {
  const version = cursor.bytes(8)[6];
  const length = cursor.number(version === 1 ? 'u2' : 'u4');
  const header = cursor.bytes(length).toString('latin1', 0, MOST_HEADER_BYTES);
  const entry = (key: string, value: string) => {
    const found = new RegExp(`['"]${key}['"]\\s*:\\s*${value}`).exec(header);
    if (!found) throw new Error(`its header has no ${key}`);
    return found.slice(1);
  };
  const [order, type = 'records'] = entry('descr', `(?:['"]([<>|=]?)([^'"]*)|\\[)`);
  if (!Object.hasOwn(NUMBER_TYPES, type)) throw new ProblemError('arrayType', { type });
  const shape = entry('shape', '\\(([\\d\\sL,]*)\\)')[0].match(/\d+/g)?.map(Number) ?? [];
  if (shape.length !== 2)
    throw new ProblemError('arrayShape', { count: shape.length, shape: shape.join(', ') });
  const isByColumn = entry('fortran_order', '(True|False)')[0] === 'True';
  return { type, isLittle: order !== '>', shape, isByColumn };
}

export function npyLines(reading: Reading): AsyncGenerator<string> {
  const { source, work } = reading;
  const cursor = new Cursor(chunksFrom(source, 0));
  const { type, isLittle, shape, isByColumn } = readHeader(cursor);
  const [[rows, columns], size, read] = [shape, sizeOf(type), NUMBER_TYPES[type]];
  checkColumns(columns);
  if (cursor.position + rows * columns * size !== source.size)
    throw new Error(`its size is not that of ${rows} × ${columns} numbers`);
  const items = (first: number, count: number) =>
    readRange(source, cursor.position + first * size, cursor.position + (first + count) * size);
  const variables = Array.from({ length: columns }, () => ({ name: '' }));

  function* cells() {
    const most = Math.ceil(BLOCK_BYTES / (columns * size));
    for (let first = 0; first < rows; first += most) {
      const count = Math.min(most, rows - first);
      const block = viewOf(
        isByColumn
          ? Buffer.concat(variables.map((_, column) => items(column * rows + first, count)))
          : items(first * columns, count * columns),
      );
      const [down, across] = isByColumn ? [size, count * size] : [columns * size, size];
      work.report('unpacking', first / rows);
      for (let row = 0; row < count; row++)
        yield variables.map((_, column) => read(block, row * down + column * across, isLittle));
    }
  }
  return datasetLines(reading, variables, [cells()]);
}
