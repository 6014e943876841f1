import compiled from '#shared/numeric/kernels/compiled/tiles';
import { lazyKernel } from '#shared/numeric/kernels/kernel';
import type { TypedRows } from '#shared/table/parse/walk-typed';
import { readInto, readRange, type ByteSource } from './byte-source';

/** A rectangle of a block's numbers, which lies in the source row after row. */
export interface Tile {
  start: number;
  isSingle: boolean;
  /** Within the block. */
  firstRow: number;
  rows: number;
  columns: Int32Array;
}

/** How a block of a file with types is kept. Its own byte range holds the cells that are text. */
export interface TypedCells {
  rows: number;
  columns: number;
  tiles: Tile[];
  textColumns: number[];
}

export interface TypedBlock {
  start: number;
  end: number;
  typed: TypedCells;
}

const tileKernel = () => lazyKernel<{ layTile(...settings: number[]): void }>(compiled);
/** Apart, so that fetching a block's labels leaves its values as they are. */
const kernels = { all: tileKernel(), some: tileKernel() };

export function typedRows(source: ByteSource, { start, end, typed }: TypedBlock): TypedRows {
  return {
    text: readRange(source, start, end),
    textColumns: typed.textColumns,
    numbers: (isWanted) => numbersOf(source, typed, isWanted),
  };
}

function numbersOf(source: ByteSource, typed: TypedCells, isWanted?: (column: number) => boolean) {
  const { rows, columns: width, tiles, textColumns } = typed;
  const kernel = kernels[isWanted ? 'some' : 'all']();
  const size = rows * width * 8;
  const [valuesAt, tileAt, columnsAt] = kernel.reserve(size, size, width * 4);
  const values = kernel.doubles(valuesAt, rows * width);
  // Tiles cover every other column.
  if (textColumns.length > 0) values.fill(NaN);
  for (const { start, isSingle, firstRow, rows, columns } of tiles) {
    if (isWanted && !columns.some(isWanted)) continue;
    const { length } = columns;
    readInto(kernel.bytes(tileAt, rows * length * (isSingle ? 4 : 8)), source, start);
    kernel.integers(columnsAt, length).set(columns);
    const rowAt = valuesAt + firstRow * width * 8;
    kernel.call.layTile(tileAt, Number(isSingle), rows, columnsAt, length, rowAt, width);
  }
  return { rows, columns: width, values };
}
