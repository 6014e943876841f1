import {
  columnFigures,
  emptyFigures,
  meanGap,
  meansOf,
  mergeFigures,
  type ColumnFigures,
} from '../linalg/column-figures';
import { addInto, zeros, type Matrix } from '../linalg/matrix';
import { addCrossProducts } from '../linalg/products';

/** All that a tall table's fit needs: counts, means, ranges, and Σ(x − mean)(x − mean)ᵀ. */
export interface Moments {
  figures: ColumnFigures;
  scatter: Matrix;
}

export const rowCountOf = ({ count }: ColumnFigures): number => count[0];

/** The blocks hold no NaN. Each is used before the next is asked for. */
export function momentsOf(blocks: Iterable<Matrix>, features: number): Moments {
  const figures = emptyFigures(features);
  const scatter = zeros(features, features);
  // Centring on the first block's mean leaves so little that removing the rest costs no digits.
  let centre: Float64Array | undefined;
  for (const block of blocks) {
    if (block.rows === 0) continue;
    mergeFigures(figures, columnFigures(block));
    addCrossProducts(scatter, block, (centre ??= meansOf(figures)));
  }
  if (centre) {
    const rest = centre.map((value, i) => figures.origin[i] - value + figures.offset[i]);
    addOuterProduct(scatter, rest, -rowCountOf(figures));
  }
  return { figures, scatter };
}

/** Chan's update: the scatter within each part, plus that between their means. */
export function mergeMoments(total: Moments, part: Moments): void {
  const [before, added] = [rowCountOf(total.figures), rowCountOf(part.figures)];
  if (added === 0) return;
  addInto(total.scatter.values, part.scatter.values);
  if (before > 0) {
    const gap = part.figures.origin.map((_, i) => meanGap(total.figures, part.figures, i));
    addOuterProduct(total.scatter, gap, (before * added) / (before + added));
  }
  mergeFigures(total.figures, part.figures);
}

function addOuterProduct({ values }: Matrix, vector: Float64Array, weight: number): void {
  const size = vector.length;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) values[i * size + j] += weight * (vector[i] * vector[j]);
  }
}
