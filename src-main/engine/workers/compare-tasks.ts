import { nearestRows } from '../../../src-shared/compare/neighbours';
import type { Matrix } from '../../../src-shared/linalg/matrix';
import { multiplyTransposed } from '../../../src-shared/linalg/products';

export const compareTasks = {
  /** In the scores on these components, or without any in Z itself. */
  nearestRows: ({ z, components }: { z: Matrix; components: Matrix | null }) =>
    nearestRows(components ? multiplyTransposed(z, components) : z),
};
