// Cuts a table that comes in groups of rows into blocks, without making text of its numbers.
import type { TypedTable } from '#engine/io/source/reading';
import { giveWay } from '#engine/runtime/blocks/job';
import type { Tile } from '#engine/runtime/blocks/typed-cells';
import type { Work } from '#engine/runtime/work';
import { GRID_SYNTAX, gridCell } from './grid-text';

/** Some columns of a group's numbers, row after row. */
export interface NumberPart extends Pick<Tile, 'columns' | 'isSingle'> {
  bytes: Uint8Array;
  hasNumber: Uint8Array;
}

export interface RowGroup {
  rows: number;
  numbers: AsyncIterable<NumberPart>;
  /** By column, the cells that are not among the numbers. It is complete once those have come. */
  others: Map<number, ArrayLike<unknown>>;
}

const BLOCK_BYTES = 4 * 2 ** 20;
const NUMBER_BYTES = Float64Array.BYTES_PER_ELEMENT;

/** The rows that wait for their block to fill. */
class OpenBlock {
  readonly tiles: Tile[] = [];
  readonly hasNumber: number[] = [];
  readonly texts = new Map<number, string[]>();
  size = 0;

  /** Takes a group's rows from `from` on, until it is full. Returns the first that it left. */
  take({ rows, others }: RowGroup, hasNumber: Uint8Array, from: number, columns: number): number {
    const lanes = [...others].map(([column, cells]) => {
      const texts = this.texts.get(column) ?? [];
      this.texts.set(column, texts);
      return { cells, texts };
    });
    let row = from;
    for (; row < rows && this.size < BLOCK_BYTES; row++) {
      const at = this.hasNumber.push(hasNumber[row]) - 1;
      this.size += columns * NUMBER_BYTES;
      for (const { cells, texts } of lanes) this.size += (texts[at] = gridCell(cells[row])).length;
    }
    return row;
  }

  close(columns: number) {
    const textColumns = [...this.texts.keys()].sort((a, b) => a - b);
    const lanes = textColumns.map((column) => this.texts.get(column) ?? []);
    const { delimiter } = GRID_SYNTAX;
    const lines = this.hasNumber.map((flag, row) => {
      let line = flag ? '1' : '';
      for (const texts of lanes) line += delimiter + (texts[row] ?? '');
      // A line with nothing in it would be no row.
      return line || delimiter;
    });
    const typed = { rows: lines.length, columns, tiles: this.tiles, textColumns };
    return { text: Buffer.from(`${lines.join('\n')}\n`), typed };
  }
}

function addMarks(marks: Uint8Array, more: Uint8Array): void {
  for (let row = 0; row < more.length; row++) marks[row] |= more[row];
}

/** Yields the bytes to keep, and lists in `table` where each block lies in them. */
export async function* typedBlocks(
  table: TypedTable,
  columns: number,
  groups: AsyncIterable<RowGroup>,
  { signal }: Work,
): AsyncGenerator<Uint8Array> {
  let [size, block] = [0, new OpenBlock()];
  function close(): Uint8Array {
    const { text, typed } = block.close(columns);
    table.blocks.push({ start: size, end: (size += text.length), typed });
    table.rows += typed.rows;
    block = new OpenBlock();
    return text;
  }

  for await (const group of groups) {
    const hasNumber = new Uint8Array(group.rows);
    const slabs: (Pick<Tile, 'start' | 'columns' | 'isSingle'> & { rowBytes: number })[] = [];
    for await (const { bytes, hasNumber: more, ...slab } of group.numbers) {
      addMarks(hasNumber, more);
      slabs.push({ ...slab, start: size, rowBytes: bytes.length / group.rows });
      size += bytes.length;
      yield bytes;
    }
    for (let from = 0, to; from < group.rows; from = to) {
      const firstRow = block.hasNumber.length;
      to = block.take(group, hasNumber, from, columns);
      for (const { start, rowBytes, ...slab } of slabs)
        block.tiles.push({ ...slab, start: start + from * rowBytes, firstRow, rows: to - from });
      if (block.size < BLOCK_BYTES) continue;
      yield close();
      await giveWay(signal);
    }
  }
  if (block.size > 0) yield close();
}
