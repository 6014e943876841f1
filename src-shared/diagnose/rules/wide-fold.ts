// One fold of a wide table, predicted through the Gram matrix of the other rows.
import { solve } from '#shared/decompose/solve';
import { centredSquares, slabsOf, standardised, type Slab } from '#shared/decompose/wide';
import { columnStats } from '#shared/numeric/column-stats';
import { addInto, rowOf, sumOf, sumOfSquares, zeros, type Matrix } from '#shared/numeric/matrix';
import { multiply, multiplyTransposed, rowProducts } from '#shared/numeric/products';
import { standardise, type ScalingRule } from '#shared/prepare/scaling';
import { addQ, cellErrors, emptyQSums, upTo, type QSums } from './cross-validation';
import { foldStandardisation, rowsWhere } from './folds';

export interface WideFold {
  /** They must leave the features as they are, neither centred nor scaled. */
  slabs: Slab[];
  folds: Uint8Array;
  fold: number;
  preparation: ScalingRule;
  most: number;
}

export function plainSlabs(parts: Matrix[], positions: readonly number[]): Slab[] {
  const [mean, scale] = [0, 1].map((value) => new Float64Array(positions.length).fill(value));
  const rows = sumOf(parts.map((part) => part.rows));
  return slabsOf(parts, positions, {
    rows,
    divisor: 1,
    mean,
    meanRemainder: mean,
    scale,
    variance: scale,
  });
}

/** Each slab's training and held-out rows, both prepared as the training rows say. */
function* splitSlabs({ slabs, folds, fold, preparation }: WideFold) {
  let later = sumOf(slabs.map(({ positions }) => positions.length));
  for (const slab of slabs) {
    later -= slab.positions.length;
    const rule = { ...preparation, levels: Math.max((preparation.levels ?? 0) - later, 0) };
    const all = standardised(slab);
    const training = rowsWhere(all, (row) => folds[row] !== fold);
    const held = rowsWhere(all, (row) => folds[row] === fold);
    const stats = columnStats(training);
    const learned = foldStandardisation(stats, centredSquares(training, stats), rule);
    standardise(training, learned);
    standardise(held, learned);
    yield { training, held };
  }
}

/** Each row of `weights` mixes the training rows into a component: v = Zᵀu / √λ. */
function fitOthers(input: WideFold) {
  const heldRows = input.folds.filter((fold) => fold === input.fold).length;
  const trainingRows = input.folds.length - heldRows;
  const [gram, between] = [zeros(trainingRows, trainingRows), zeros(heldRows, trainingRows)];
  const squaredLengths = new Float64Array(heldRows);
  for (const { training, held } of splitSlabs(input)) {
    addInto(gram.values, rowProducts(training).values);
    addInto(between.values, multiplyTransposed(held, training).values);
    for (let row = 0; row < heldRows; row++) squaredLengths[row] += sumOfSquares(rowOf(held, row));
  }
  const { spectrum, vectors: weights } = solve(gram, trainingRows - 1, { k: input.most });
  for (let at = 0; at < weights.values.length; at++)
    weights.values[at] /= Math.sqrt(spectrum.eigenvalues[Math.floor(at / trainingRows)]);
  return { weights, between, squaredLengths, spectrum };
}

export function wideFoldErrors(input: WideFold): Float64Array {
  const { weights, between } = fitOthers(input);
  const [scores, byComponent] = [
    multiplyTransposed(between, weights),
    multiplyTransposed(weights, between),
  ];
  const scoreProducts = rowProducts(byComponent);
  const errors = new Float64Array(weights.rows + 1);
  for (const { training, held } of splitSlabs(input)) {
    const components = multiply(weights, training);
    const squares = new Float64Array(held.columns);
    multiply(scores, components).values.forEach((rebuilt, at) => {
      squares[at % held.columns] += (held.values[at] -= rebuilt) ** 2;
    });
    const remainder = { squares, products: multiply(byComponent, held) };
    addInto(errors, cellErrors(components, scoreProducts, remainder));
  }
  return upTo(errors, weights.rows, input.most);
}

export function wideFoldQ(input: WideFold): QSums {
  const { weights, between, squaredLengths } = fitOthers(input);
  const scores = multiplyTransposed(between, weights);
  const sums = emptyQSums(input.most);
  squaredLengths.forEach((squaredLength, row) => addQ(sums, squaredLength, rowOf(scores, row)));
  return sums;
}

/** The scores of every row on the components of the other folds. A training row's is u·√λ. */
export function wideFoldScores(input: WideFold): Matrix {
  const { weights, between, spectrum } = fitOthers(input);
  const held = multiplyTransposed(between, weights);
  const scores = zeros(input.folds.length, weights.rows);
  let heldBefore = 0;
  input.folds.forEach((fold, row) => {
    if (fold === input.fold) return rowOf(scores, row).set(rowOf(held, heldBefore++));
    for (let j = 0; j < weights.rows; j++)
      rowOf(scores, row)[j] = rowOf(weights, j)[row - heldBefore] * spectrum.eigenvalues[j];
  });
  return scores;
}
