// One fold of a tall table, predicted from the moments of the others.
import { mergeMoments, momentsOf, type Moments } from '#shared/decompose/moments';
import { covarianceOf } from '#shared/decompose/solve';
import { spectrumOf } from '#shared/decompose/spectrum';
import { meanGap, rowCountOf } from '#shared/numeric/column-stats';
import { rowOf, rowRange, sumOfSquares, type Matrix } from '#shared/numeric/matrix';
import { multiply, multiplyTransposed } from '#shared/numeric/products';
import { symmetricEigen } from '#shared/numeric/symmetric-eigen';
import { standardise, type ScalingRule } from '#shared/prepare/scaling';
import { addQ, cellErrors, emptyQSums, upTo, type QSums } from './cross-validation';
import { diagonalOf, foldStandardisation } from './folds';

export interface TallFold {
  /** Of every fold. */
  moments: Moments[];
  fold: number;
  preparation: ScalingRule;
  most: number;
}

/** It finds every eigenvector, also beyond the fold's rank, so that together they leave nothing. */
function fitOthers({ moments, fold, preparation }: TallFold) {
  const features = moments[fold].scatter.rows;
  const training = momentsOf([], features);
  for (const part of moments) if (part !== moments[fold]) mergeMoments(training, part);
  const { stats, scatter } = training;
  const learned = foldStandardisation(stats, diagonalOf(scatter), preparation);
  const covariance = covarianceOf(scatter, [...learned.mean.keys()], learned);
  const { values, vectors } = symmetricEigen(covariance, () => features);
  return { stats, learned, vectors, maxK: spectrumOf(values.subarray(0, learned.rows - 1)).maxK };
}

export function tallFoldErrors(input: TallFold): Float64Array {
  const { stats, learned, vectors, maxK } = fitOthers(input);
  const held = input.moments[input.fold];
  const { scale } = learned;
  const [rows, size] = [rowCountOf(held.stats), scale.length];
  // The held-out scatter is about the fold's own mean, and must be about the training mean.
  const gap = scale.map((_, i) => meanGap(stats, held.stats, i));
  const values = held.scatter.values.map((sum, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return (sum + rows * gap[i] * gap[j]) / (scale[i] * scale[j]);
  });
  const scoreProducts = multiplyTransposed(multiply(vectors, { ...held.scatter, values }), vectors);
  return upTo(cellErrors(vectors, scoreProducts, null), maxK, input.most);
}

/** `held` yields copies of the fold's rows, which are overwritten. */
export function tallFoldQ(input: TallFold, held: Iterable<Matrix>): QSums {
  const { learned, vectors, maxK } = fitOthers(input);
  const components = rowRange(vectors, 0, Math.min(maxK, input.most));
  const sums = emptyQSums(input.most);
  for (const rows of held) {
    standardise(rows, learned);
    const scores = multiplyTransposed(rows, components);
    for (let row = 0; row < rows.rows; row++) {
      const squaredLength = sumOfSquares(rowOf(rows, row));
      addQ(sums, squaredLength, rowOf(scores, row));
    }
  }
  return sums;
}

/** The scores of any rows on the components of the other folds. */
export function tallFoldScores(input: TallFold, rows: Matrix): Matrix {
  const { learned, vectors, maxK } = fitOthers(input);
  const z = standardise({ ...rows, values: rows.values.slice() }, learned);
  return multiplyTransposed(z, rowRange(vectors, 0, Math.min(maxK, input.most)));
}
