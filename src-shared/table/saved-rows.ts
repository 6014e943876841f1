import type { SourcePreview } from './preview';
import { rowSetOf, rowsIn, type RowSet } from './row-set';

/**
 * The places of rows that were saved among `saved` rows of this very file, or null where that is in
 * doubt. The release that saved them may have read the footnotes, or the lower rows of the header, as data.
 */
export function placesOfSaved(
  set: RowSet,
  saved: number,
  { rows }: { rows: number },
  { headerRow = 0, firstRow = 1, footerRows = 0, transpose, reshaping }: SourcePreview,
): RowSet | null {
  if (saved === rows) return set;
  const [surplus, underHeader] = [saved - rows, firstRow - headerRow - 1];
  const wereAbove = footerRows === 0 && surplus === underHeader;
  const wereBelow = underHeader === 0 && surplus > 0 && surplus <= footerRows;
  if (transpose || reshaping?.annotations || !(wereAbove || wereBelow)) return null;
  const places = [...rowsIn(set)].map((row) => (wereAbove ? row - surplus : row));
  return rowSetOf(
    places.filter((row) => row >= 0 && row < rows),
    rows,
  );
}
