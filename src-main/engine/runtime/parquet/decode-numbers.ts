// Import it with import(): it is built apart.
import type { FileMetaData } from 'hyparquet';
import type { ByteSource } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import { readChunks, type Page } from './read-chunks';

/** Some columns of numbers in one row group. */
export interface NumberChunks {
  source: ByteSource;
  metadata: FileMetaData;
  names: string[];
  /** For each name, the length of its lists, or 0 where its cells are numbers. */
  widths: number[];
  isSingle: boolean;
}

/** Rows of numbers, with NaN for a gap and for a cell that only text can stand for. */
class Slab {
  readonly values: Float32Array | Float64Array;
  /** By column and row: NaN, the infinities, and whole numbers too long for a double. */
  readonly texts = new Map<number, string[]>();
  private scratch = new Float64Array(0);

  constructor(
    private readonly rows: number,
    private readonly columns: number,
    isSingle: boolean,
  ) {
    this.values = new (isSingle ? Float32Array : Float64Array)(rows * columns);
  }

  /** Puts cells down a column, or along a row. */
  put(cells: Page, row: number, column: number, step: number): void {
    const { values, columns } = this;
    const numbers = this.asNumbers(cells);
    const { length } = cells;
    for (let cell = 0, at = row * columns + column; cell < length; cell++, at += step) {
      const number = numbers[cell];
      // Adding 0 takes the sign from a zero, which is never shown with one.
      if (Number.isFinite(number)) values[at] = number + 0;
      else this.putOther(cells[cell] as number | bigint | null | undefined, at);
    }
  }

  rowsWithNumbers(): Uint8Array {
    const { values, rows, columns } = this;
    const found = new Uint8Array(rows);
    for (let row = 0; row < rows; row++)
      for (let at = row * columns; !found[row] && at < (row + 1) * columns; at++)
        if (!Number.isNaN(values[at])) found[row] = 1;
    return found;
  }

  private asNumbers(cells: Page): Float64Array {
    if (cells instanceof Float64Array) return cells;
    if (this.scratch.length < cells.length) this.scratch = new Float64Array(cells.length);
    const { scratch } = this;
    if (cells instanceof Float32Array || cells instanceof Int32Array) scratch.set(cells);
    else
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        if (typeof cell === 'number') scratch[at] = cell;
        else {
          const whole = typeof cell === 'bigint' ? Number(cell) : NaN;
          scratch[at] = Number.isSafeInteger(whole) ? whole : NaN;
        }
      }
    return scratch;
  }

  private putOther(cell: number | bigint | null | undefined, at: number): void {
    this.values[at] = NaN;
    if (cell === null || cell === undefined) return;
    const column = at % this.columns;
    let texts = this.texts.get(column);
    if (!texts) this.texts.set(column, (texts = new Array<string>(this.rows)));
    texts[(at - column) / this.columns] = String(cell);
  }
}

export async function decodeNumbers({ source, metadata, names, widths, isSingle }: NumberChunks) {
  const chunks = await readChunks(source, metadata, names).catch((error: unknown) => {
    throw damaged('parquet', error);
  });
  const columns = widths.reduce((sum, width) => sum + (width || 1), 0);
  const slab = new Slab(Number(metadata.num_rows), columns, isSingle);
  let column = 0;
  widths.forEach((width, at) => {
    const noList = new Array<null>(width);
    let row = 0;
    for (const page of chunks[at]) {
      if (width === 0) slab.put(page, row, column, columns);
      else
        for (let list = 0; list < page.length; list++)
          slab.put((page[list] as Page | null) ?? noList, row + list, column, 1);
      row += page.length;
    }
    column += width || 1;
  });
  const { values, texts } = slab;
  return { bytes: new Uint8Array(values.buffer), texts, hasNumber: slab.rowsWithNumbers() };
}
