import compiled from './kernels/compiled/products';
import { lazyKernel } from './kernels/kernel';
import type { Matrix } from './matrix';

/** The rows or the columns of a matrix, after `centre` is taken from each of its rows. */
export interface Lines {
  matrix: Matrix;
  centre: Float64Array | undefined;
  are: 'rows' | 'columns';
  count: number;
  length: number;
}

/** A part of a larger matrix. */
export interface Block extends Matrix {
  top: number;
  left: number;
}

type Pack = (source: number, centre: number, lines: number, depth: number, strips: number) => void;

const productKernel = lazyKernel<{
  packRows: Pack;
  packColumns: Pack;
  addBlock(
    left: number,
    right: number,
    rows: number,
    columns: number,
    depth: number,
    block: number,
  ): void;
  dropPadding(block: number, rows: number, columns: number, stride: number): void;
}>(compiled);

const STRIP = 4;
const BLOCK_LINES = 512;
/** Sums are formed in runs of this length. It must not vary, because it decides the rounding. */
const PANEL_DEPTH = 256;

const BYTES = Float64Array.BYTES_PER_ELEMENT;
const PANEL_BYTES = BLOCK_LINES * PANEL_DEPTH * BYTES;

interface Range {
  start: number;
  count: number;
}

/**
 * The dot product of each line of `left` with each line of `right`, a block at a time, so that the
 * kernel needs 5 MB whatever the sizes. A block is a view, valid until the next one. When `left`
 * and `right` are one object, only the entries on and below the diagonal are computed.
 */
export function* dotProducts(left: Lines, right: Lines): Generator<Block> {
  if (left.length === 0) return;
  for (const rows of ranges(left.count, BLOCK_LINES)) {
    const columnCount = left === right ? rows.start + rows.count : right.count;
    for (const columns of ranges(columnCount, BLOCK_LINES)) {
      yield computeBlock(left, rows, right, columns);
    }
  }
}

function computeBlock(left: Lines, rows: Range, right: Lines, columns: Range): Block {
  const kernel = productKernel();
  const [source, centre, leftStrips, otherStrips, block] = kernel.reserve(
    PANEL_BYTES,
    Math.max(BLOCK_LINES, PANEL_DEPTH) * BYTES,
    PANEL_BYTES,
    PANEL_BYTES,
    BLOCK_LINES * BLOCK_LINES * BYTES,
  );
  const onDiagonal = left === right && rows.start === columns.start;
  const rightStrips = onDiagonal ? leftStrips : otherStrips;
  const [height, width] = [padded(rows.count), padded(columns.count)];

  function pack(lines: Lines, which: Range, depth: Range, strips: number): void {
    const [down, across] = lines.are === 'rows' ? [which, depth] : [depth, which];
    copyPart(lines.matrix, down, across, kernel.doubles(source, down.count * across.count));
    const means = kernel.doubles(centre, across.count);
    if (lines.centre) means.set(lines.centre.subarray(across.start, across.start + across.count));
    else means.fill(0);
    const packLines = lines.are === 'rows' ? kernel.call.packRows : kernel.call.packColumns;
    packLines(source, centre, which.count, depth.count, strips);
  }

  kernel.doubles(block, height * width).fill(0);
  for (const depth of ranges(left.length, PANEL_DEPTH)) {
    pack(left, rows, depth, leftStrips);
    if (!onDiagonal) pack(right, columns, depth, rightStrips);
    kernel.call.addBlock(leftStrips, rightStrips, height, width, depth.count, block);
  }
  kernel.call.dropPadding(block, rows.count, columns.count, width);
  return {
    top: rows.start,
    left: columns.start,
    rows: rows.count,
    columns: columns.count,
    values: kernel.doubles(block, rows.count * columns.count),
  };
}

function copyPart({ columns, values }: Matrix, down: Range, across: Range, to: Float64Array): void {
  let from = down.start * columns + across.start;
  if (across.count === columns) return to.set(values.subarray(from, from + to.length));
  for (let row = 0; row < down.count; row++, from += columns) {
    to.set(values.subarray(from, from + across.count), row * across.count);
  }
}

function ranges(total: number, step: number): Range[] {
  const parts: Range[] = [];
  for (let start = 0; start < total; start += step) {
    parts.push({ start, count: Math.min(step, total - start) });
  }
  return parts;
}

function padded(lines: number): number {
  return Math.ceil(lines / STRIP) * STRIP;
}
