// Householder reflections make the matrix tridiagonal, and the rotations of the QL iteration make
// that diagonal: A = ZΛZᵀ, where Z is the product of them all. Z is never formed. Eigenvector j is
// Z·eⱼ, found by applying the rotations and reflections to eⱼ, the latest first. So a vector costs
// O(n²), owes nothing to the others, and is orthogonal to them however close the eigenvalues are.
import compiled from './kernels/compiled/eigen';
import { Kernel } from './kernels/kernel';
import { zeros, type Matrix } from './matrix';

interface EigenFunctions {
  reduceRow(
    triangle: number,
    size: number,
    row: number,
    order: number,
    diagonal: number,
    offDiagonal: number,
    work: number,
  ): void;
  runSweeps(
    diagonal: number,
    offDiagonal: number,
    size: number,
    log: number,
    limit: number,
  ): number;
  undoSweeps(log: number, count: number, size: number, panel: number): void;
  undoReflections(triangle: number, size: number, panel: number): void;
  extractVector(panel: number, lane: number, size: number, order: number, vector: number): void;
}

type Workspace = ReturnType<typeof layOut>;

const BYTES = Float64Array.BYTES_PER_ELEMENT;
const PANEL_WIDTH = 8;
/** A log of every rotation would be twice the matrix, so sweeps are run again, a batch at a time. */
const BATCH_SWEEPS = 32;
/** About two are needed. */
const MAX_SWEEPS_PER_VALUE = 30;
/** A kernel's memory never shrinks, so it is dropped after a matrix larger than this. */
const MAX_SIZE_FOR_KEPT_KERNEL = 1024;

/** Taken while in use, so that `vectorCount` may solve an eigenproblem of its own. */
let idleKernel: Kernel<EigenFunctions> | undefined;

/**
 * All eigenvalues, descending, and the leading unit eigenvectors as rows. Neither depends, by a
 * single bit, on how many vectors are asked for. `last` holds the vectors of the smallest values.
 */
export function symmetricEigen(
  matrix: Matrix,
  vectorCount: (descendingValues: Float64Array) => number,
  lastCount: (descendingValues: Float64Array) => number = () => 0,
): { values: Float64Array; vectors: Matrix; last: Matrix } {
  const size = matrix.rows;
  if (matrix.columns !== size) {
    throw new RangeError(`Expected a square matrix, got ${size} × ${matrix.columns}`);
  }
  const unit = unitOf(matrix);
  const kernel = idleKernel ?? new Kernel<EigenFunctions>(compiled);
  idleKernel = undefined;
  const space = layOut(kernel, size, 0);
  load(space, matrix, unit);
  tridiagonalise(space);
  const checkpoints = diagonalise(space);

  const diagonal = kernel.doubles(space.diagonal, size);
  const positions = indices(size).sort((a, b) => diagonal[b] - diagonal[a] || b - a);
  const values = Float64Array.from(positions, (position) => diagonal[position] * unit);
  if (!values.every(Number.isFinite)) throw new Error('An eigenvalue is too large for float64');

  const count = vectorCount(values);
  if (!Number.isInteger(count) || count < 0 || count > size) {
    throw new RangeError(`Expected a count of vectors from 0 to ${size}, got ${count}`);
  }
  const [vectors, last] = [
    positions.subarray(0, count),
    positions.subarray(size - lastCount(values)),
  ].map((wanted) => eigenvectors(layOut(kernel, size, wanted.length), checkpoints, wanted));
  if (size <= MAX_SIZE_FOR_KEPT_KERNEL) idleKernel = kernel;
  return { values, vectors, last };
}

/** The same eigenvalues of a tridiagonal matrix, in O(n²). Entry i of `off` joins i and i + 1. */
export function tridiagonalValues(diagonal: Float64Array, off: Float64Array): Float64Array {
  const space = layOut(new Kernel<EigenFunctions>(compiled), diagonal.length, 0);
  const both = bothDiagonals(space);
  both.set(diagonal);
  both.set(off, diagonal.length);
  diagonalise(space);
  return both.slice(0, diagonal.length).sort().reverse();
}

/** A power of two near the largest entry. Dividing by it is exact, and keeps squares in range. */
function unitOf({ values }: Matrix): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  if (!Number.isFinite(largest)) throw new Error(`Expected a finite matrix, got ${largest} in it`);
  return 2 ** Math.min(Math.max(Math.floor(Math.log2(largest)), -1022), 1022);
}

/** The panels come last, so that laying out again with more vectors keeps everything else. */
function layOut(kernel: Kernel<EigenFunctions>, size: number, vectorCount: number) {
  const panelBytes = size * PANEL_WIDTH * BYTES;
  const panelCount = Math.ceil(vectorCount / PANEL_WIDTH);
  const [triangle, order, diagonal, work, log, firstPanel] = kernel.reserve(
    triangleLength(size) * BYTES,
    size * Int32Array.BYTES_PER_ELEMENT,
    2 * size * BYTES,
    3 * size * BYTES,
    BATCH_SWEEPS * 2 * size * BYTES,
    panelCount * panelBytes,
  );
  const offDiagonal = diagonal + size * BYTES;
  const panels = Array.from({ length: panelCount }, (_, i) => firstPanel + i * panelBytes);
  return { kernel, size, triangle, order, diagonal, offDiagonal, work, log, panels };
}

/** The reduction starts at the last row. Putting the large features there spares the small ones. */
function load(space: Workspace, { values }: Matrix, unit: number): void {
  const { kernel, size } = space;
  const weight = (index: number) => Math.abs(values[index * size + index]);
  const order = indices(size).sort((a, b) => weight(a) - weight(b) || b - a);
  kernel.integers(space.order, size).set(order);
  const triangle = kernel.doubles(space.triangle, triangleLength(size));
  for (let i = 0, to = 0; i < size; i++) {
    const row = order[i] * size;
    for (let j = 0; j <= i; j++) triangle[to++] = values[row + order[j]] / unit;
  }
}

function tridiagonalise({
  kernel,
  size,
  triangle,
  order,
  diagonal,
  offDiagonal,
  work,
}: Workspace): void {
  kernel.doubles(work, 3 * size).fill(0);
  for (let row = size - 1; row >= 0; row--) {
    kernel.call.reduceRow(triangle, size, row, order, diagonal, offDiagonal, work);
  }
}

/** Returns copies of the tridiagonal matrix as it was before each batch of sweeps. */
function diagonalise(space: Workspace): Float64Array[] {
  const checkpoints: Float64Array[] = [];
  const maxSweeps = MAX_SWEEPS_PER_VALUE * space.size;
  for (let sweeps = 0; sweeps <= maxSweeps; sweeps += BATCH_SWEEPS) {
    checkpoints.push(bothDiagonals(space).slice());
    if (runBatch(space) < BATCH_SWEEPS) return checkpoints;
  }
  throw new Error(`The eigenvalues did not converge in ${maxSweeps} sweeps`);
}

function eigenvectors(
  space: Workspace,
  checkpoints: Float64Array[],
  positions: Int32Array,
): Matrix {
  const { kernel, size, panels } = space;
  const vectors = zeros(positions.length, size);
  if (positions.length === 0) return vectors;
  const panelOf = (vector: number) => panels[Math.floor(vector / PANEL_WIDTH)];

  for (const panel of panels) kernel.doubles(panel, size * PANEL_WIDTH).fill(0);
  positions.forEach((position, vector) => {
    const entries = kernel.doubles(panelOf(vector), size * PANEL_WIDTH);
    entries[position * PANEL_WIDTH + (vector % PANEL_WIDTH)] = 1;
  });

  for (let batch = checkpoints.length - 1; batch >= 0; batch--) {
    bothDiagonals(space).set(checkpoints[batch]);
    const sweeps = runBatch(space);
    for (const panel of panels) kernel.call.undoSweeps(space.log, sweeps, size, panel);
  }
  for (const panel of panels) kernel.call.undoReflections(space.triangle, size, panel);

  for (let vector = 0; vector < vectors.rows; vector++) {
    kernel.call.extractVector(panelOf(vector), vector % PANEL_WIDTH, size, space.order, space.work);
    vectors.values.set(kernel.doubles(space.work, size), vector * size);
  }
  return vectors;
}

function runBatch({ kernel, size, diagonal, offDiagonal, log }: Workspace): number {
  return kernel.call.runSweeps(diagonal, offDiagonal, size, log, BATCH_SWEEPS);
}

/** A view, not a copy. */
function bothDiagonals({ kernel, size, diagonal }: Workspace): Float64Array {
  return kernel.doubles(diagonal, 2 * size);
}

function triangleLength(size: number): number {
  return (size * (size + 1)) / 2;
}

function indices(count: number): Int32Array {
  return new Int32Array(count).map((_, index) => index);
}
