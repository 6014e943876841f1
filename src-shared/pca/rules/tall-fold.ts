// One fold of a tall table, predicted from the moments of the others.
import { meanGap } from '../../linalg/column-figures';
import { rowOf, rowRange, sumOfSquares, type Matrix } from '../../linalg/matrix';
import { multiply, multiplyTransposed } from '../../linalg/products';
import { symmetricEigen } from '../../linalg/symmetric-eigen';
import { standardise } from '../model';
import { mergeMoments, momentsOf, rowCountOf, type Moments } from '../moments';
import type { Preparation } from '../settings';
import { covarianceOf } from '../solve';
import { spectrumOf } from '../spectrum';
import { addQ, cellErrors, emptyQSums, upTo, type QSums } from './cross-validation';
import { diagonalOf, foldStandardisation } from './folds';

export interface TallFold {
  /** Of every fold. */
  moments: Moments[];
  fold: number;
  preparation: Preparation;
  most: number;
}

/** It finds every eigenvector, also beyond the fold's rank, so that together they leave nothing. */
function fitOthers({ moments, fold, preparation }: TallFold) {
  const features = moments[fold].scatter.rows;
  const training = momentsOf([], features);
  for (const part of moments) if (part !== moments[fold]) mergeMoments(training, part);
  const { figures, scatter } = training;
  const learned = foldStandardisation(figures, diagonalOf(scatter), preparation);
  const covariance = covarianceOf(scatter, [...learned.mean.keys()], learned);
  const { values, vectors } = symmetricEigen(covariance, () => features);
  return { figures, learned, vectors, rank: spectrumOf(values.subarray(0, learned.rows - 1)).rank };
}

export function tallFoldErrors(input: TallFold): Float64Array {
  const { figures, learned, vectors, rank } = fitOthers(input);
  const held = input.moments[input.fold];
  const { scale } = learned;
  const [rows, size] = [rowCountOf(held.figures), scale.length];
  // The held-out scatter is about the fold's own mean, and must be about the training mean.
  const gap = scale.map((_, i) => meanGap(figures, held.figures, i));
  const values = held.scatter.values.map((sum, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return (sum + rows * gap[i] * gap[j]) / (scale[i] * scale[j]);
  });
  const scoreProducts = multiplyTransposed(multiply(vectors, { ...held.scatter, values }), vectors);
  return upTo(cellErrors(vectors, scoreProducts, null), rank, input.most);
}

/** `held` yields copies of the fold's rows, which are overwritten. */
export function tallFoldQ(input: TallFold, held: Iterable<Matrix>): QSums {
  const { learned, vectors, rank } = fitOthers(input);
  const components = rowRange(vectors, 0, Math.min(rank, input.most));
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
