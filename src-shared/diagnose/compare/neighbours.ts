import { rowOf, type Matrix } from '#shared/numeric/matrix';
import { rowProducts } from '#shared/numeric/products';

const NEIGHBOURS = 10;
export const FEWEST_ROWS_FOR_NEIGHBOURS = 30;
/** Squared distances come from products, whose rounding is in proportion to the squared lengths. */
const TIE = 1e-13;

/** The nearest rows of each row, one list after another. Ties go to the earlier row. */
export function nearestRows(points: Matrix): Int32Array {
  const { rows } = points;
  const products = rowProducts(points);
  const squares = Float64Array.from(
    { length: rows },
    (_, row) => products.values[row * (rows + 1)],
  );
  const nearest = new Int32Array(rows * NEIGHBOURS);
  const distances = new Float64Array(NEIGHBOURS);
  for (let row = 0; row < rows; row++) {
    const product = rowOf(products, row);
    const found = nearest.subarray(row * NEIGHBOURS, (row + 1) * NEIGHBOURS);
    distances.fill(Infinity);
    for (let other = 0; other < rows; other++) {
      const lengths = squares[row] + squares[other];
      const distance = lengths - 2 * product[other];
      let place = NEIGHBOURS;
      while (place > 0 && distance + TIE * lengths < distances[place - 1]) place--;
      if (place === NEIGHBOURS || other === row) continue;
      distances.copyWithin(place + 1, place)[place] = distance;
      found.copyWithin(place + 1, place)[place] = other;
    }
  }
  return nearest;
}

/** The mean share of a row's neighbours that are in both its lists. */
export function shareInCommon(before: Int32Array, after: Int32Array): number {
  const kept = before.filter((other, at) => {
    const start = at - (at % NEIGHBOURS);
    return after.subarray(start, start + NEIGHBOURS).includes(other);
  });
  return kept.length / before.length;
}
