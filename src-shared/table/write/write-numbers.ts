import compiled from '#shared/numeric/kernels/compiled/writer';
import { lazyKernel } from '#shared/numeric/kernels/kernel';
import type { Matrix } from '#shared/numeric/matrix';

export interface NumberFormat {
  /** Significant digits, from 1 to 17. */
  digits: number;
  /** One ASCII character. */
  delimiter: string;
  decimal: '.' | ',';
}

interface WriterFunctions {
  begin(
    entries: number,
    text: number,
    rowEnds: number,
    columns: number,
    digits: number,
    delimiter: number,
    mark: number,
  ): void;
  roundCells(values: number, start: number, end: number): number;
  keepRounded(cell: number, rounded: bigint, exponent: number): void;
  writeCells(values: number, count: number): void;
}

const writerKernel = lazyKernel<WriterFunctions>(compiled);

const MAX_DIGITS = 17;
/** "-0.00000", seventeen digits and a delimiter. */
const MAX_CELL_BYTES = 26;
/** The kernel stores whole vectors, which may reach past the last cell. */
const OVERRUN_BYTES = 64;
/** So that every offset fits an Int32Array. */
const MAX_CELLS = 80_000_000;
/** Short calls let V8 move to optimised code early, and keep the copied values in the cache. */
const CELLS_PER_CALL = 512;
const ENTRY_BYTES = 32;

/**
 * Rows of ASCII text, each ended by "\n". A number has the digits of `toPrecision` less trailing
 * zeros, laid out as by `String`; one that is not finite is an empty cell. `rowEnds[i]` is the
 * offset just past row i. Both results are views, valid until the next call.
 */
export function writeNumberRows(
  matrix: Matrix,
  format: NumberFormat,
): { bytes: Uint8Array; rowEnds: Int32Array } {
  requireValid(format);
  const { rows, columns, values } = matrix.columns > 0 ? matrix : emptyColumn(matrix.rows);
  const cells = rows * columns;
  if (cells > MAX_CELLS) throw new RangeError(`Expected at most ${MAX_CELLS} cells, got ${cells}`);

  const kernel = writerKernel();
  const [entries, input, ends, text] = kernel.reserve(
    CELLS_PER_CALL * ENTRY_BYTES,
    CELLS_PER_CALL * Float64Array.BYTES_PER_ELEMENT,
    rows * Int32Array.BYTES_PER_ELEMENT,
    cells * MAX_CELL_BYTES + OVERRUN_BYTES,
  );
  const { digits, delimiter, decimal } = format;
  const writer = kernel.call;
  writer.begin(
    entries,
    text,
    ends,
    columns,
    digits,
    delimiter.charCodeAt(0),
    decimal.charCodeAt(0),
  );
  for (let start = 0; start < cells; start += CELLS_PER_CALL) {
    const part = values.subarray(start, Math.min(start + CELLS_PER_CALL, cells));
    kernel.doubles(input, part.length).set(part);
    let cell = writer.roundCells(input, 0, part.length);
    while (cell < part.length) {
      writer.keepRounded(cell, ...roundedSlowly(part[cell], digits));
      cell = writer.roundCells(input, cell + 1, part.length);
    }
    writer.writeCells(input, part.length);
  }
  const rowEnds = kernel.integers(ends, rows);
  return { bytes: kernel.bytes(text, rowEnds.at(-1) ?? 0), rowEnds };
}

/** For ties and extreme exponents. `toExponential` rounds as `toPrecision` does. */
function roundedSlowly(value: number, digits: number): [digits: bigint, exponent: number] {
  const [significand, exponent] = Math.abs(value)
    .toExponential(digits - 1)
    .split('e');
  return [BigInt(significand.replace('.', '')), Number(exponent)];
}

/** A row of no cells reads the same as a row of one empty cell. */
function emptyColumn(rows: number): Matrix {
  return { rows, columns: 1, values: new Float64Array(rows).fill(NaN) };
}

function requireValid({ digits, delimiter }: NumberFormat): void {
  if (!Number.isInteger(digits) || digits < 1 || digits > MAX_DIGITS) {
    throw new RangeError(`Expected from 1 to ${MAX_DIGITS} digits, got ${digits}`);
  }
  if (delimiter.length !== 1 || delimiter.charCodeAt(0) > 0x7f) {
    throw new RangeError(`Expected one ASCII character as the delimiter, got "${delimiter}"`);
  }
}
