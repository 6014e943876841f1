import { fillNormal } from '#shared/numeric/draws';
import { seededRandom } from '#shared/numeric/random';

export function normalRows(rows, columns, random) {
  return Array.from({ length: rows }, () => {
    const row = new Float64Array(columns);
    fillNormal(row, random);
    return [...row];
  });
}

/** `rank` factors with equal weight in every feature, plus noise that is the same in all. */
export function plantedRows(rows, columns, rank, seed) {
  const random = seededRandom(1000 + seed);
  const weights = normalRows(columns, rank, random).map((row) =>
    row.map((weight) => (2 * weight) / Math.hypot(...row)),
  );
  const factors = normalRows(rows, rank, random);
  return normalRows(rows, columns, random).map((noise, row) =>
    noise.map((value, i) => weights[i].reduce((sum, w, j) => sum + w * factors[row][j], value)),
  );
}
