import { warningNote } from '#shared/table/note';
import { readingsOf } from '#shared/table/parse/read-number';
import { valueDetector } from './value-detector';

/** Names, and perhaps means and standard deviations, stand to the left of a matrix. */
const MOST_OTHER_COLUMNS = 4;
const FEWEST_ROWS = 3;
/** The two halves may have been computed apart. */
const TOLERANCE = 1e-9;

/** Correlations, covariances or distances: symmetric, or printed as one triangle. */
export const squareMatrix = valueDetector(({ layout: { firstRows, format }, profile }) => {
  const start = format.columns - profile.rows;
  const size = Math.min(firstRows.length, profile.rows);
  if (size < FEWEST_ROWS || start < 0 || start > MOST_OTHER_COLUMNS) return;
  const at = (row: number, column: number) => {
    // Stars mark the significant ones.
    const text = (firstRows[row].cells.at(start + column) ?? '').trim().replace(/\*+$/, '');
    return readingsOf(text)?.[format.decimalMarks[start + column] === ',' ? ',' : '.'] ?? NaN;
  };
  const diagonal = Array.from({ length: size }, (_, row) => at(row, row));
  const pairs = diagonal.flatMap((_, row) =>
    Array.from({ length: row }, (_, column) => [at(row, column), at(column, row)]),
  );
  const isTriangle = (side: number) =>
    pairs.every((pair) => !Number.isNaN(pair[side]) && Number.isNaN(pair[1 - side]));
  const isSymmetric = pairs.every(([a, b]) => Math.abs(a - b) <= TOLERANCE * Math.abs(a));
  if (!(isSymmetric || isTriangle(0) || isTriangle(1)) || pairs.flat().every((value) => !value))
    return;

  const areAll = (wanted: number) =>
    diagonal.every((value) => Math.abs(value - wanted) < TOLERANCE);
  const fitsCovariance = (row: number) =>
    diagonal.every(
      (other, column) => !(at(row, column) ** 2 > other * diagonal[row] * (1 + TOLERANCE)),
    );
  const isCovariance = diagonal.every((value, row) => value > 0 && fitsCovariance(row));
  if (!isCovariance && !areAll(0)) return;
  const kind = areAll(1) ? 'correlation' : isCovariance ? 'covariance' : 'distance';
  return { notes: [warningNote('squareMatrix', { kind })] };
});
