// One fold of a tall table, predicted from the moments of the others.
import { meanGap } from '../../linalg/column-figures';
import { rowOf, sumOfSquares, type Matrix } from '../../linalg/matrix';
import { multiply, multiplyTransposed } from '../../linalg/products';
import { standardise } from '../model';
import { mergeMoments, momentsOf, rowCountOf, type Moments } from '../moments';
import type { Preparation } from '../settings';
import { covarianceOf } from '../solve';
import { addQ, cellErrors, emptyQSums, type QSums } from './cross-validation';
import { foldComponents } from './fold-components';
import { diagonalOf, foldStandardisation } from './folds';

export interface TallFold {
  /** Of every fold. */
  moments: Moments[];
  fold: number;
  preparation: Preparation;
  most: number;
}

function fitOthers({ moments, fold, preparation, most }: TallFold) {
  const features = moments[fold].scatter.rows;
  const training = momentsOf([], features);
  for (const part of moments) if (part !== moments[fold]) mergeMoments(training, part);
  const { figures, scatter } = training;
  const learned = foldStandardisation(figures, diagonalOf(scatter), preparation);
  const covariance = covarianceOf(scatter, [...learned.mean.keys()], learned);
  return { figures, learned, components: foldComponents(covariance, learned.rows, most).vectors };
}

export function tallFoldErrors(input: TallFold): Float64Array {
  const { figures, learned, components } = fitOthers(input);
  const held = input.moments[input.fold];
  const { scale } = learned;
  const [rows, size] = [rowCountOf(held.figures), scale.length];
  // The held-out scatter is about the fold's own mean, and must be about the training mean.
  const gap = scale.map((_, i) => meanGap(figures, held.figures, i));
  const values = held.scatter.values.map((sum, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return (sum + rows * gap[i] * gap[j]) / (scale[i] * scale[j]);
  });
  const scatter = { ...held.scatter, values };
  return cellErrors(components, multiply(components, scatter), diagonalOf(scatter), input.most);
}

/** `held` yields copies of the fold's rows, which are overwritten. */
export function tallFoldQ(input: TallFold, held: Iterable<Matrix>): QSums {
  const { learned, components } = fitOthers(input);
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
