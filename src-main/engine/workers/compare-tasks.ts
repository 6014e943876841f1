import { largestOf } from '../../../src-shared/compare/largest';
import { nearestRows } from '../../../src-shared/compare/neighbours';
import { squaredRowErrors } from '../../../src-shared/compare/row-errors';
import { rowOf, type Matrix } from '../../../src-shared/linalg/matrix';
import { multiplyTransposed } from '../../../src-shared/linalg/products';
import { standardise } from '../../../src-shared/pca/model';
import { allRows, type Selected } from './selected';

interface WorstWanted extends Selected {
  scaling: Parameters<typeof standardise>[1];
  components: Matrix;
  ks: readonly number[];
  count: number;
}

export const compareTasks = {
  /** In the scores on these components, or without any in Z itself. */
  nearestRows: ({ z, components }: { z: Matrix; components: Matrix | null }) =>
    nearestRows(components ? multiplyTransposed(z, components) : z),

  worstRows({ scaling, components, ks, count, ...selected }: WorstWanted) {
    const rows = allRows(selected);
    // The rows may be the cache itself, which must not be overwritten.
    const z = standardise({ ...rows, values: rows.values.slice() }, scaling);
    const errorsByK = squaredRowErrors(z, components, ks);
    return ks.map((_, at) => {
      const errors = rowOf(errorsByK, at);
      return largestOf(errors, count)
        .filter((row) => errors[row] > 0)
        .map((row) => ({ row: selected.block.firstRow + row, error: errors[row] }));
    });
  },
};
