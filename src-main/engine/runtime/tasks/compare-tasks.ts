import { standardise } from '#shared/decompose/model';
import { nearestRows } from '#shared/diagnose/compare/neighbours';
import { squaredRowErrors } from '#shared/diagnose/compare/row-errors';
import { largestOf } from '#shared/numeric/largest';
import { rowOf, type Matrix } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import { allRows, type Selected } from './fed';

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
