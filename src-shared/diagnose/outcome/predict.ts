// Discriminant analysis and least squares on the first k scores, for every k at once. Whitening by a
// Cholesky factor is nested: the first k whitened scores come from the first k scores alone. So each
// further component only adds one term to every prediction.
import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { addCrossProducts, multiplyTransposed } from '#shared/numeric/products';
import type { FoldLosses } from './outcome-curve';

/** Rows' scores, and the outcome of each: a number, or its class counted from 0. */
export interface Scored {
  scores: Matrix;
  outcomes: Float64Array;
}

/** A score that parts the classes perfectly keeps this share of its variance within them. */
const LEAST_SPREAD = 1e-10;

/** L⁻¹, where LLᵀ is the scatter. Its rows beyond the degrees of freedom are zero. */
function whitening(scatter: Matrix, least: (j: number) => number, freedom: number): Matrix {
  const inverse = zeros(scatter.rows, scatter.rows);
  for (let j = 0; j < Math.min(scatter.rows, freedom); j++) {
    const [row, products] = [rowOf(inverse, j), rowOf(scatter, j)];
    let left = products[j];
    row[j] = 1;
    for (let earlier = 0; earlier < j; earlier++) {
      const other = rowOf(inverse, earlier);
      let shared = 0;
      for (let i = 0; i <= earlier; i++) shared += other[i] * products[i];
      for (let i = 0; i <= earlier; i++) row[i] -= shared * other[i];
      left -= shared * shared;
    }
    const length = Math.sqrt(Math.max(left, least(j))) || Infinity;
    for (let i = 0; i <= j; i++) row[i] /= length;
  }
  return inverse;
}

/** Takes each group's mean from its rows, in place, and whitens by what is left. */
function withinGroups(scores: Matrix, groups: number, groupOf: (row: number) => number) {
  const { rows, columns, values } = scores;
  const [counts, squares] = [new Float64Array(groups), new Float64Array(columns)];
  const means = zeros(groups, columns);
  for (let row = 0; row < rows; row++) counts[groupOf(row)]++;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let j = 0, group = groupOf(row); j < columns; j++, at++) {
      means.values[group * columns + j] += values[at] / counts[group];
      squares[j] += values[at] * values[at];
    }
  }
  for (let row = 0, at = 0; row < rows; row++)
    for (let j = 0, from = groupOf(row) * columns; j < columns; j++)
      values[at++] -= means.values[from + j];
  const scatter = zeros(columns, columns);
  addCrossProducts(scatter, scores);
  const freedom = rows - counts.filter(Boolean).length;
  const inverse = whitening(scatter, (j) => LEAST_SPREAD * squares[j], freedom);
  return { counts, means, freedom, whiten: (some: Matrix) => multiplyTransposed(some, inverse) };
}

/** How many held-out rows get the wrong class. The training scores are overwritten. */
export function discriminantLosses(training: Scored, held: Scored, classes: number): FoldLosses {
  const classOf = (row: number) => training.outcomes[row];
  const { counts, means, freedom, whiten } = withinGroups(training.scores, classes, classOf);
  const [centres, { rows, columns, values }] = [whiten(means).values, whiten(held.scores)];
  const [priors, merits] = [counts.map(Math.log), new Float64Array(classes)];
  const losses = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    merits.set(priors);
    for (let j = 0; j < columns; j++) {
      let best = 0;
      for (let each = 0; each < classes; each++) {
        const gap = values[row * columns + j] - centres[each * columns + j];
        merits[each] -= (freedom * gap * gap) / 2;
        if (merits[each] > merits[best]) best = each;
      }
      if (best !== held.outcomes[row]) losses[j]++;
    }
  }
  return { rows, losses };
}

/** The squared errors of the held-out rows. The training scores are overwritten. */
export function regressionLosses({ scores, outcomes }: Scored, held: Scored): FoldLosses {
  const { means, whiten } = withinGroups(scores, 1, () => 0);
  const { rows, columns, values } = whiten(held.scores);
  const mean = outcomes.reduce((sum, outcome) => sum + outcome) / outcomes.length;
  const products = zeros(1, columns);
  outcomes.forEach((outcome, row) => {
    for (let j = 0; j < columns; j++)
      products.values[j] += scores.values[row * columns + j] * (outcome - mean);
  });
  const [centre, slopes] = [whiten(means).values, whiten(products).values];
  const losses = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let j = 0, error = held.outcomes[row] - mean; j < columns; j++) {
      error -= (values[row * columns + j] - centre[j]) * slopes[j];
      losses[j] += error * error;
    }
  }
  return { rows, losses };
}
