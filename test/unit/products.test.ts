import type { Matrix as Reference } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { rowOf, rowRange, sharedCopy, zeros, type Matrix } from '#shared/numeric/matrix';
import {
  addCrossProducts,
  multiply,
  multiplyTransposed,
  rowProducts,
} from '#shared/numeric/products';
import { fromReference, largestDifference, randomMatrix, toReference } from './matrix-fixtures';

// On both sides of the edges of a strip (4), a panel (256) and a block (512).
const SHAPES = [
  [1, 1],
  [2, 3],
  [4, 4],
  [7, 5],
  [33, 50],
  [256, 6],
  [257, 9],
  [6, 256],
  [3, 513],
  [515, 2],
  [2, 1030],
  [1030, 3],
  [131, 261],
];

function expectClose(actual: Matrix, expected: Reference): void {
  expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  expect(largestDifference(actual.values, expected.to1DArray())).toBeLessThan(1e-11);
}

function transpose(matrix: Matrix): Matrix {
  return fromReference(toReference(matrix).transpose());
}

function centred(matrix: Matrix, centre: Float64Array): Reference {
  return toReference(matrix).subRowVector([...centre]);
}

describe.each(SHAPES)('for A of %i × %i', (rows, columns) => {
  const a = randomMatrix(rows, columns);
  const centre = randomMatrix(1, columns, 2).values;

  it('addCrossProducts adds AᵀA, centred or not, and leaves the sum exactly symmetric', () => {
    const sum = zeros(columns, columns);
    addCrossProducts(sum, a, centre);
    addCrossProducts(sum, a);
    const [plain, shifted] = [toReference(a), centred(a, centre)];
    expectClose(sum, plain.transpose().mmul(plain).add(shifted.transpose().mmul(shifted)));
    expect(toReference(sum).isSymmetric()).toBe(true);
  });

  it('rowProducts is AAᵀ, exactly symmetric', () => {
    const products = rowProducts(a);
    expectClose(products, toReference(a).mmul(toReference(a).transpose()));
    expect(toReference(products).isSymmetric()).toBe(true);
  });

  it.each([1, 10, 514])('multiply is AB for B of %i columns', (count) => {
    const b = randomMatrix(columns, count, 3);
    expectClose(multiply(a, b), toReference(a).mmul(toReference(b)));
  });

  it.each([1, 10, 514])('multiplyTransposed is the centred ABᵀ for B of %i rows', (count) => {
    const b = randomMatrix(count, columns, 3);
    expectClose(
      multiplyTransposed(a, b, centre),
      centred(a, centre).mmul(toReference(b).transpose()),
    );
  });
});

describe('an entry of a product', () => {
  const a = randomMatrix(519, 300);
  const b = randomMatrix(11, 300, 2);
  const whole = multiplyTransposed(a, b);

  it('has the same bits whichever other rows and columns are in the call', () => {
    for (const row of [0, 1, 2, 3, 511, 512, 518]) {
      for (const [start, count] of [
        [0, 1],
        [3, 2],
        [1, 10],
      ]) {
        const expected = rowOf(whole, row).slice(start, start + count);
        const [left, right] = [rowRange(a, row, 1), rowRange(b, start, count)];
        expect(multiplyTransposed(left, right).values).toEqual(expected);
        expect(multiply(left, transpose(right)).values).toEqual(expected);
      }
    }
  });

  it('is spoilt by a NaN in its own row only', () => {
    const holed = { ...a, values: a.values.slice() };
    const expected = { ...whole, values: whole.values.slice() };
    for (const row of [5, 518]) {
      rowOf(holed, row)[299] = NaN;
      rowOf(expected, row).fill(NaN);
    }
    expect(multiplyTransposed(holed, b)).toEqual(expected);
    expect(multiply(holed, transpose(b))).toEqual(expected);
  });

  it('loses nothing to a large mean, because centring comes first', () => {
    const column = { rows: 3, columns: 1, values: Float64Array.of(1e15 - 1, 1e15, 1e15 + 1) };
    const sum = zeros(1, 1);
    addCrossProducts(sum, column, Float64Array.of(1e15));
    expect(sum.values[0]).toBe(2);
  });
});

describe('the inputs', () => {
  it('may be views on shared memory, and are not changed', () => {
    const original = randomMatrix(9, 7);
    const shared = sharedCopy(original);
    const [view, copy] = [rowRange(shared, 2, 5), rowRange(original, 2, 5)];
    expect(multiplyTransposed(view, shared, rowOf(shared, 0))).toEqual(
      multiplyTransposed(copy, original, rowOf(original, 0)),
    );
    expect([...shared.values]).toEqual([...randomMatrix(9, 7).values]);
  });

  it('may be empty', () => {
    const sum = zeros(3, 3);
    addCrossProducts(sum, zeros(0, 3));
    expect(sum).toEqual(zeros(3, 3));
    expect(rowProducts(zeros(0, 3))).toEqual(zeros(0, 0));
    expect(multiply(zeros(2, 0), zeros(0, 3))).toEqual(zeros(2, 3));
    expect(multiplyTransposed(zeros(0, 3), randomMatrix(2, 3))).toEqual(zeros(0, 2));
    expect(multiplyTransposed(randomMatrix(2, 3), zeros(0, 3))).toEqual(zeros(2, 0));
  });

  it('are refused when their sizes do not match', () => {
    const a = zeros(2, 3);
    expect(() => multiply(a, a)).toThrow('Expected 3 rows in B, got 2');
    expect(() => multiplyTransposed(a, zeros(2, 2))).toThrow(RangeError);
    expect(() => multiplyTransposed(a, a, new Float64Array(2))).toThrow(RangeError);
    expect(() => addCrossProducts(zeros(2, 2), a)).toThrow(RangeError);
  });
});
