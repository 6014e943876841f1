import fc from 'fast-check';
import { EigenvalueDecomposition, QrDecomposition, Matrix as Reference } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { rowOf, rowRange, zeros, type Matrix } from '#shared/numeric/matrix';
import { symmetricEigen } from '#shared/numeric/symmetric-eigen';
import { fromReference, largestDifference, randomMatrix, toReference } from './matrix-fixtures';

const all = (values: Float64Array) => values.length;

/** `entry` is asked for the lower triangle only. */
function symmetric(size: number, entry: (i: number, j: number) => number): Matrix {
  const matrix = zeros(size, size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++)
      matrix.values[i * size + j] = matrix.values[j * size + i] = entry(i, j);
  }
  return matrix;
}

function covariance(rows: number, size: number): Matrix {
  const data = toReference(randomMatrix(rows, size));
  return fromReference(data.transpose().mmul(data));
}

function withSpectrum(size: number, value: (index: number) => number): Matrix {
  const basis = new QrDecomposition(toReference(randomMatrix(size, size))).orthogonalMatrix;
  const spectrum = Reference.diag(Array.from({ length: size }, (_, index) => value(index)));
  const product = basis.mmul(spectrum).mmul(basis.transpose());
  return symmetric(size, (i, j) => product.get(i, j));
}

function inUnits(matrix: Matrix, unit: (index: number) => number): Matrix {
  return symmetric(matrix.rows, (i, j) => rowOf(matrix, i)[j] * unit(i) * unit(j));
}

function tridiagonal(size: number, diagonal: (i: number) => number, beside: (i: number) => number) {
  return symmetric(size, (i, j) => (i === j ? diagonal(i) : i === j + 1 ? beside(i) : 0));
}

/** VA = ΛV and VVᵀ = I, to a few roundings for each row. */
function expectDecomposed(matrix: Matrix): void {
  const { values, vectors } = symmetricEigen(matrix, all);
  const tolerance = 4 * (matrix.rows + 2) * Number.EPSILON;
  const norm = Math.max(...values.map(Math.abs));
  const v = toReference(vectors);
  const image = v.mmul(toReference(matrix)).to1DArray();
  const stretched = v
    .clone()
    .mulColumnVector([...values])
    .to1DArray();
  const identity = Reference.eye(matrix.rows).to1DArray();
  expect(largestDifference(image, stretched)).toBeLessThanOrEqual(tolerance * norm);
  expect(largestDifference(v.mmul(v.transpose()).to1DArray(), identity)).toBeLessThan(tolerance);
  expect([...values]).toEqual([...values].sort((a, b) => b - a));
}

const MATRICES: [string, Matrix][] = [
  ['one number', symmetric(1, () => -3)],
  ['a 2 × 2 matrix', covariance(5, 2)],
  ['a 3 × 3 matrix', covariance(5, 3)],
  ['a covariance of full rank', covariance(200, 75)],
  ['a covariance of low rank', covariance(4, 41)],
  ['zeros', zeros(9, 9)],
  ['ones', symmetric(60, () => 1)],
  ['equal correlations', symmetric(33, (i, j) => (i === j ? 1 : 0.3))],
  ['repeated eigenvalues', withSpectrum(40, (i) => i % 3)],
  ['clustered eigenvalues', withSpectrum(40, (i) => 1 + i * 1e-15)],
  ['eigenvalues of both signs', withSpectrum(30, (i) => (-0.3) ** i)],
  [
    'a zero diagonal',
    tridiagonal(
      31,
      () => 0,
      () => 1,
    ),
  ],
  [
    'glued Wilkinson matrices',
    tridiagonal(
      63,
      (i) => Math.abs((i % 21) - 10),
      (i) => (i % 21 ? 1 : 1e-12),
    ),
  ],
  ['units from 1e-6 to 1e12', inUnits(covariance(50, 19), (i) => 10 ** (((i * 7) % 19) - 6))],
  ['entries near 1e250', inUnits(covariance(30, 12), () => 1e125)],
  ['entries near 1e-250', inUnits(covariance(30, 12), () => 1e-125)],
];

describe.each(MATRICES)('for %s', (_, matrix) => {
  it('the vectors are orthonormal eigenvectors, by descending value', () => {
    expectDecomposed(matrix);
  });

  it('no bit depends on how many vectors are asked for', () => {
    const { values, vectors } = symmetricEigen(matrix, all);
    for (const count of [0, 1, 2, 9].filter((count) => count <= matrix.rows)) {
      expect(
        symmetricEigen(
          matrix,
          () => count,
          () => count,
        ),
      ).toEqual({
        values,
        vectors: rowRange(vectors, 0, count),
        last: rowRange(vectors, matrix.rows - count, count),
      });
    }
  });
});

describe('symmetricEigen', () => {
  it('finds the eigenvalues that ml-matrix finds', () => {
    const matrix = covariance(100, 50);
    const reference = new EigenvalueDecomposition(toReference(matrix), { assumeSymmetric: true });
    const expected = reference.realEigenvalues.sort((a, b) => b - a);
    expect(largestDifference(symmetricEigen(matrix, all).values, expected)).toBeLessThan(1e-12);
  });

  it('decomposes sparse matrices with entries of any magnitude', () => {
    const power = fc.integer({ min: -150, max: 150 }).map((exponent) => 10 ** exponent);
    const entry = fc.oneof(fc.constant(0), fc.integer({ min: -2, max: 2 }), power);
    const entries = fc.array(entry, { minLength: 64, maxLength: 64 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), entries, (size, values) => {
        expectDecomposed(symmetric(size, (i, j) => values[i * 8 + j]));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('keeps the small eigenvalues of features in very different units', () => {
    // The eigenvalues multiply to the determinant, and these units multiply to 1.
    const plain = covariance(50, 19);
    const graded = inUnits(plain, (i) => 10 ** (((i * 7) % 19) - 9));
    const determinant = (matrix: Matrix) =>
      symmetricEigen(matrix, () => 0).values.reduce((product, value) => product * value);
    expect(determinant(graded) / determinant(plain)).toBeCloseTo(1, 10);
  });

  it('returns a diagonal matrix exactly, with equal values in their first order', () => {
    const { values, vectors } = symmetricEigen(fromReference(Reference.diag([2, 7, 0, 2])), all);
    expect([...values]).toEqual([7, 2, 2, 0]);
    expect([...vectors.values]).toEqual([0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0]);
  });

  it('solves a matrix of over a thousand rows', () => {
    // min(i, j), counted from 1, has the eigenvalues 1 / 4sin²θ and first vector sin 2iθ.
    const size = 1025;
    const angle = (k: number) => ((2 * k + 1) * Math.PI) / (4 * size + 2);
    const { values, vectors } = symmetricEigen(
      symmetric(size, (_, j) => j + 1),
      () => 1,
    );
    const expected = values.map((_, k) => 0.25 / Math.sin(angle(k)) ** 2);
    const first = values.map(
      (_, i) => (2 * Math.sin(2 * (i + 1) * angle(0))) / Math.sqrt(2 * size + 1),
    );
    expect(largestDifference(values, expected) / values[0]).toBeLessThan(1e-13);
    expect(largestDifference(vectors.values.map(Math.abs), first)).toBeLessThan(1e-13);
  });

  it('lets the count be chosen from the eigenvalues, and leaves the matrix as it was', () => {
    const matrix = withSpectrum(6, (i) => i);
    const { vectors } = symmetricEigen(matrix, (values) => values.filter((v) => v > 2.5).length);
    expect([vectors.rows, vectors.columns]).toEqual([3, 6]);
    expect(matrix).toEqual(withSpectrum(6, (i) => i));
  });

  it('is not disturbed when choosing the count takes another eigenproblem', () => {
    const matrix = covariance(20, 6);
    const count = () => symmetricEigen(covariance(9, 3), all).values.length;
    expect(symmetricEigen(matrix, count)).toEqual(symmetricEigen(matrix, () => 3));
  });

  it('has nothing to return for an empty matrix', () => {
    expect(symmetricEigen(zeros(0, 0), all)).toEqual({
      values: new Float64Array(),
      vectors: zeros(0, 0),
      last: zeros(0, 0),
    });
  });

  it.each([NaN, Infinity, -Infinity])('refuses a matrix with %d in it', (bad) => {
    expect(() =>
      symmetricEigen(
        symmetric(3, (i, j) => (i === 2 && j === 0 ? bad : 1)),
        all,
      ),
    ).toThrow('finite');
  });

  it('refuses a matrix whose eigenvalues overflow', () => {
    expect(() =>
      symmetricEigen(
        symmetric(3, () => 1e308),
        all,
      ),
    ).toThrow('too large');
  });

  it('refuses a matrix that is not square, and a count that it cannot meet', () => {
    expect(() => symmetricEigen(zeros(2, 3), all)).toThrow('got 2 × 3');
    expect(() => symmetricEigen(zeros(2, 2), () => 3)).toThrow('from 0 to 2, got 3');
  });
});
