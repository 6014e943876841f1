import {
  columnStats,
  emptyStats,
  meanGap,
  meansOf,
  mergeStats,
  rowCountOf,
  type ColumnStats,
} from '#shared/numeric/column-stats';
import { addInto, zeros, type Matrix } from '#shared/numeric/matrix';
import { addLowerProducts, mirror } from '#shared/numeric/products';

/** All that a tall table's fit needs: counts, means, ranges, and Σ(x − mean)(x − mean)ᵀ. */
export interface Moments {
  stats: ColumnStats;
  scatter: Matrix;
}

/** The blocks hold no NaN. Each is used before the next is asked for. */
export function momentsOf(blocks: Iterable<Matrix>, features: number): Moments {
  const stats = emptyStats(features);
  const scatter = zeros(features, features);
  // Centring on the first block's mean leaves so little that removing the rest costs no digits.
  let centre: Float64Array | undefined;
  for (const block of blocks) {
    if (block.rows === 0) continue;
    mergeStats(stats, columnStats(block));
    addLowerProducts(scatter, block, (centre ??= meansOf(stats)));
  }
  if (centre) {
    mirror(scatter);
    const rest = centre.map((value, i) => stats.origin[i] - value + stats.offset[i]);
    addOuterProduct(scatter, rest, -rowCountOf(stats));
  }
  return { stats, scatter };
}

/** Chan's update: the scatter within each part, plus that between their means. */
export function mergeMoments(total: Moments, part: Moments): void {
  const [before, added] = [rowCountOf(total.stats), rowCountOf(part.stats)];
  if (added === 0) return;
  addInto(total.scatter.values, part.scatter.values);
  if (before > 0) {
    const gap = part.stats.origin.map((_, i) => meanGap(total.stats, part.stats, i));
    addOuterProduct(total.scatter, gap, (before * added) / (before + added));
  }
  mergeStats(total.stats, part.stats);
}

function addOuterProduct({ values }: Matrix, vector: Float64Array, weight: number): void {
  const size = vector.length;
  for (let i = 0, at = 0; i < size; i++) {
    const entry = vector[i];
    for (let j = 0; j < size; j++) values[at++] += weight * (entry * vector[j]);
  }
}
