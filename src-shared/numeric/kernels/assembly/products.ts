// Every matrix product is a table of dot products between the lines (rows or columns) of two
// operands. Lines are first packed in strips of four, interleaved, so that the inner loop reads
// memory in order: a strip holds entry 0 of its four lines, then entry 1, and so on to `depth`.
import { addProduct, addressOf, get, set } from './common/doubles';

const STRIP = 4;
const STEP_BYTES = 32;
/** So many lines of the right operand stay in the second-level cache while the left one passes. */
const CACHED_LINES = 128;

/** Packs the rows of a `lines` × `depth` matrix, each less `centre`. */
export function packRows(
  source: usize,
  centre: usize,
  lines: i32,
  depth: i32,
  strips: usize,
): void {
  for (let line = 0; line < lines; line += STRIP) {
    // A short last strip repeats the last row. The products of those repeats are never read.
    const row0 = addressOf(source, line * depth);
    const row1 = addressOf(source, min(line + 1, lines - 1) * depth);
    const row2 = addressOf(source, min(line + 2, lines - 1) * depth);
    const row3 = addressOf(source, min(line + 3, lines - 1) * depth);
    for (let step = 0; step < depth; step++, strips += STEP_BYTES) {
      const mean = get(centre, step);
      store<f64>(strips, get(row0, step) - mean, 0);
      store<f64>(strips, get(row1, step) - mean, 8);
      store<f64>(strips, get(row2, step) - mean, 16);
      store<f64>(strips, get(row3, step) - mean, 24);
    }
  }
}

/** Packs the columns of a `depth` × `lines` matrix, with `centre` taken from each row. */
export function packColumns(
  source: usize,
  centre: usize,
  lines: i32,
  depth: i32,
  strips: usize,
): void {
  const rowBytes = (<usize>lines) << 3;
  let line = 0;
  for (; line + STRIP <= lines; line += STRIP) {
    const means01 = v128.load(addressOf(centre, line), 0);
    const means23 = v128.load(addressOf(centre, line), 16);
    let from = addressOf(source, line);
    for (let step = 0; step < depth; step++, from += rowBytes, strips += STEP_BYTES) {
      v128.store(strips, f64x2.sub(v128.load(from, 0), means01), 0);
      v128.store(strips, f64x2.sub(v128.load(from, 16), means23), 16);
    }
  }
  if (line === lines) return;
  memory.fill(strips, 0, depth * STEP_BYTES);
  for (let lane = 0; line < lines; line++, lane++) {
    for (let step = 0; step < depth; step++) {
      set(strips, step * STRIP + lane, get(source, step * lines + line) - get(centre, line));
    }
  }
}

function addToRow(row: usize, sums01: v128, sums23: v128): void {
  v128.store(row, f64x2.add(v128.load(row, 0), sums01), 0);
  v128.store(row, f64x2.add(v128.load(row, 16), sums23), 16);
}

/**
 * Adds the 4 × 4 dot products of two strips to a tile. Each has a lane to itself and is summed in
 * order, so its place in the tile does not matter.
 *
 * Exported to keep it from being inlined: V8 moves to optimised code only at a call.
 */
export function addTile(left: usize, right: usize, depth: i32, tile: usize, stride: i32): void {
  const zero = f64x2.splat(0);
  let a01 = zero;
  let a23 = zero;
  let b01 = zero;
  let b23 = zero;
  let c01 = zero;
  let c23 = zero;
  let d01 = zero;
  let d23 = zero;
  const end = addressOf(left, depth * STRIP);
  // Two steps a turn halve the bookkeeping of the loop, which gains an eighth in speed.
  do {
    let right01 = v128.load(right, 0);
    let right23 = v128.load(right, 16);
    let a = v128.load64_splat(left, 0);
    a01 = addProduct(a01, a, right01);
    a23 = addProduct(a23, a, right23);
    let b = v128.load64_splat(left, 8);
    b01 = addProduct(b01, b, right01);
    b23 = addProduct(b23, b, right23);
    let c = v128.load64_splat(left, 16);
    c01 = addProduct(c01, c, right01);
    c23 = addProduct(c23, c, right23);
    let d = v128.load64_splat(left, 24);
    d01 = addProduct(d01, d, right01);
    d23 = addProduct(d23, d, right23);
    if (left + STEP_BYTES === end) break;

    right01 = v128.load(right, 32);
    right23 = v128.load(right, 48);
    a = v128.load64_splat(left, 32);
    a01 = addProduct(a01, a, right01);
    a23 = addProduct(a23, a, right23);
    b = v128.load64_splat(left, 40);
    b01 = addProduct(b01, b, right01);
    b23 = addProduct(b23, b, right23);
    c = v128.load64_splat(left, 48);
    c01 = addProduct(c01, c, right01);
    c23 = addProduct(c23, c, right23);
    d = v128.load64_splat(left, 56);
    d01 = addProduct(d01, d, right01);
    d23 = addProduct(d23, d, right23);
    left += 2 * STEP_BYTES;
    right += 2 * STEP_BYTES;
  } while (left < end);
  addToRow(tile, a01, a23);
  addToRow(addressOf(tile, stride), b01, b23);
  addToRow(addressOf(tile, 2 * stride), c01, c23);
  addToRow(addressOf(tile, 3 * stride), d01, d23);
}

/**
 * Adds the dot products of packed lines to a `rows` × `columns` block, both multiples of four.
 * An operand times itself is symmetric, so the tiles above the diagonal are then left out.
 */
export function addBlock(
  left: usize,
  right: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  block: usize,
): void {
  for (let first = 0; first < columns; first += CACHED_LINES) {
    const end = min(first + CACHED_LINES, columns);
    for (let row = 0; row < rows; row += STRIP) {
      const strip = addressOf(left, row * depth);
      const rowEnd = left === right ? min(end, row + STRIP) : end;
      for (let column = first; column < rowEnd; column += STRIP) {
        const tile = addressOf(block, row * columns + column);
        addTile(strip, addressOf(right, column * depth), depth, tile, columns);
      }
    }
  }
}

/** Closes up the padding of a block, leaving its first `columns` columns as a dense matrix. */
export function dropPadding(block: usize, rows: i32, columns: i32, stride: i32): void {
  if (columns === stride) return;
  for (let row = 1; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      set(block, row * columns + column, get(block, row * stride + column));
    }
  }
}
