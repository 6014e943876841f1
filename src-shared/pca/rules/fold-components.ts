import type { Matrix } from '../../linalg/matrix';
import { solve } from '../solve';

/** Up to `most` eigenvectors of a fold's products: none, if its training rows are all alike. */
export function foldComponents(products: Matrix, trainingRows: number, most: number) {
  return solve(products, Math.min(trainingRows - 1, products.rows), { k: most });
}
