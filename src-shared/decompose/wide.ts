// A wide table is fitted through its rows' Gram matrix, a slab of features at a time.
import { talliesOf, type ColumnStats } from '#shared/numeric/column-stats';
import { rowOf, type Matrix } from '#shared/numeric/matrix';
import type { Standardisation } from '#shared/prepare/scaling';

/** Some features of all the rows used, with what standardises them. */
export interface Slab extends Pick<Standardisation, 'mean' | 'meanRemainder' | 'scale'> {
  parts: Matrix[];
  positions: Int32Array;
}

const SLAB_CELLS = 2 ** 19;
const FEWEST_SLAB_FEATURES = 2048;

export function slabsOf(
  parts: Matrix[],
  positions: readonly number[],
  from: Standardisation,
): Slab[] {
  const width = Math.max(FEWEST_SLAB_FEATURES, Math.floor(SLAB_CELLS / from.rows));
  return Array.from({ length: Math.ceil(positions.length / width) }, (_, index) => {
    const range = [index * width, (index + 1) * width];
    return {
      parts,
      positions: new Int32Array(positions.slice(...range)),
      mean: from.mean.slice(...range),
      meanRemainder: from.meanRemainder.slice(...range),
      scale: from.scale.slice(...range),
    };
  });
}

let scratch = new Float64Array(0);

/** The slab's part of Z, as a view that is valid until the next call. */
export function standardised(slab: Slab): Matrix {
  const columns = slab.positions.length;
  const rows = slab.parts.reduce((sum, part) => sum + part.rows, 0);
  if (scratch.length < rows * columns) scratch = new Float64Array(rows * columns);
  const z = { rows, columns, values: scratch.subarray(0, rows * columns) };
  let next = 0;
  for (const part of slab.parts) {
    for (let row = 0; row < part.rows; row++)
      standardiseRow(rowOf(part, row), slab, rowOf(z, next++));
  }
  return z;
}

function standardiseRow(row: Float64Array, slab: Slab, target: Float64Array): void {
  const { positions, mean, meanRemainder, scale } = slab;
  for (let i = 0; i < target.length; i++) {
    target[i] = (row[positions[i]] - mean[i] - meanRemainder[i]) / scale[i];
  }
}

/** Zᵀu points along the component that belongs to the Gram matrix's eigenvector u. */
export function normaliseRows(directions: Matrix): void {
  for (let row = 0; row < directions.rows; row++) {
    const direction = rowOf(directions, row);
    let squares = 0;
    for (let i = 0; i < direction.length; i++) squares += direction[i] * direction[i];
    const length = Math.sqrt(squares);
    for (let i = 0; i < direction.length; i++) direction[i] /= length;
  }
}

export const centredSquares = (rows: Matrix, stats: ColumnStats): Float64Array =>
  talliesOf(rows, stats).squares;
