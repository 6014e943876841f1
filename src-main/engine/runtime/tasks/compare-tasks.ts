import { nearestRows } from '#shared/diagnose/compare/neighbours';
import { squaredRowErrors } from '#shared/diagnose/compare/row-errors';
import { splitAgreement } from '#shared/diagnose/compare/stability';
import { largestOf } from '#shared/numeric/largest';
import { rowOf, type Matrix } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import { standardise } from '#shared/prepare/scaling';
import { allRows, type Fed } from './fed';

interface WorstWanted extends Fed {
  scaling: Parameters<typeof standardise>[1];
  components: Matrix;
  ks: readonly number[];
  count: number;
}

export const compareTasks = {
  /** In the scores on these components, or without any in Z itself. */
  nearestRows: ({ z, components }: { z: Matrix; components: Matrix | null }) =>
    nearestRows(components ? multiplyTransposed(z, components) : z),

  splitAgreement,

  worstRows({ scaling, components, ks, count, ...fed }: WorstWanted) {
    const rows = allRows(fed);
    // The rows may be the cache itself, which must not be overwritten.
    const z = standardise({ ...rows, values: rows.values.slice() }, scaling);
    const errorsByK = squaredRowErrors(z, components, ks);
    return ks.map((_, at) => {
      const errors = rowOf(errorsByK, at);
      return largestOf(errors, count)
        .filter((row) => errors[row] > 0)
        .map((row) => ({ row: fed.block.firstRow + row, error: errors[row] }));
    });
  },
};
