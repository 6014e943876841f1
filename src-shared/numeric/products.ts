import { dotProducts, type Block, type Lines } from './dot-products';
import { zeros, type Matrix } from './matrix';

/** One value for each column of A, subtracted from every row before multiplying. */
export type Centring = Float64Array;

const BAND_ROWS = 8;

/** Adds AᵀA to `sum`, which is symmetric and stays so. */
export function addCrossProducts(sum: Matrix, a: Matrix, centre?: Centring): void {
  addLowerProducts(sum, a, centre);
  mirror(sum);
}

/** The same for the lower triangle alone, since mirroring costs as much as a hundred rows. */
export function addLowerProducts(sum: Matrix, a: Matrix, centre?: Centring): void {
  requireSize('rows in the sum', sum.rows, a.columns);
  requireSize('columns in the sum', sum.columns, a.columns);
  addLower(sum, linesOf('columns', a, centre));
}

/** Copies the lower triangle to the upper one, in bands that stay in the processor's cache. */
export function mirror({ values, rows: size }: Matrix): void {
  for (let top = 0; top < size; top += BAND_ROWS) {
    const bottom = Math.min(top + BAND_ROWS, size);
    for (let j = 0; j < bottom; j++)
      for (let i = Math.max(top, j); i < bottom; i++) values[j * size + i] = values[i * size + j];
  }
}

/** AAᵀ. */
export function rowProducts(a: Matrix): Matrix {
  const products = zeros(a.rows, a.rows);
  addLower(products, linesOf('rows', a));
  mirror(products);
  return products;
}

/** AB. An entry depends, bit for bit, only on its row of A and its column of B. */
export function multiply(a: Matrix, b: Matrix): Matrix {
  requireSize('rows in B', b.rows, a.columns);
  return product(linesOf('rows', a), linesOf('columns', b));
}

/** ABᵀ. An entry depends, bit for bit, only on its row of A and its row of B. */
export function multiplyTransposed(a: Matrix, b: Matrix, centre?: Centring): Matrix {
  requireSize('columns in B', b.columns, a.columns);
  return product(linesOf('rows', a, centre), linesOf('rows', b));
}

function linesOf(are: Lines['are'], matrix: Matrix, centre?: Centring): Lines {
  if (centre) requireSize('values in the centre', centre.length, matrix.columns);
  const length = matrix[are === 'rows' ? 'columns' : 'rows'];
  return { matrix, centre, are, count: matrix[are], length };
}

function requireSize(what: string, received: number, expected: number): void {
  if (received !== expected) throw new RangeError(`Expected ${expected} ${what}, got ${received}`);
}

function product(left: Lines, right: Lines): Matrix {
  const result = zeros(left.count, right.count);
  for (const block of dotProducts(left, right)) place(result, block);
  return result;
}

function place(target: Matrix, { top, left, rows, columns, values }: Block): void {
  if (columns === target.columns) return target.values.set(values, top * columns);
  for (let row = 0; row < rows; row++) {
    const start = (top + row) * target.columns + left;
    target.values.set(values.subarray(row * columns, (row + 1) * columns), start);
  }
}

function addLower(sum: Matrix, lines: Lines): void {
  for (const block of dotProducts(lines, lines)) addLowerPart(sum, block);
}

function addLowerPart(sum: Matrix, { top, left, rows, columns, values }: Block): void {
  const { values: sums, columns: size } = sum;
  for (let i = top; i < top + rows; i++) {
    const end = Math.min(left + columns, i + 1);
    for (let j = left, from = (i - top) * columns; j < end; j++, from++)
      sums[i * size + j] += values[from];
  }
}
