// Questions about numbers that were read rightly, but may be no measurements.
import { meansOf } from '../linalg/column-figures';
import type { Note } from '../note';
import { sightingParams, type Numbering } from './cell-notes';
import { gapCodeNotes } from './gap-codes';
import type { Column } from './guess-roles';
import type { Footer } from './layout/find-footer';
import type { Profile } from './profile';
import { readingsOf } from './read-number';
import type { ReadingOptions } from './settings';

/** Among fewer rows, one may be the sum of the others by chance. */
const FEWEST_ROWS_WITH_TOTAL = 5;
/** The parts of a total are often rounded. */
const TOTAL_TOLERANCE = 1e-3;

export function valueNotes(
  columns: Column[],
  profile: Profile,
  footer: Footer | null,
  numbering: Numbering,
  { missingMarkers = [] }: ReadingOptions,
): Note[] {
  const features = [...columns.keys()].filter((column) => columns[column].role === 'feature');
  const totals = totalNotes(features, columns, profile, footer);
  const { summaries } = profile.oddities;
  // One total needs one note, and that of a last row has a button.
  const namesLines = summaries.count > (totals.at(0)?.remedy ? 1 : 0);
  const params = sightingParams(summaries, numbering);
  return [
    ...(namesLines ? [{ code: 'summaryRows', level: 'warning', params } as const] : totals),
    ...gapCodeNotes(features, columns, profile, missingMarkers),
  ];
}

/** A total is half the sum of its column, wherever it stands and whatever it is called. */
function totalNotes(
  features: number[],
  columns: Column[],
  { numbers }: Profile,
  footer: Footer | null,
): Note[] {
  const { count, max } = numbers;
  const means = meansOf(numbers);
  const summed = features.filter(
    (column) =>
      count[column] >= FEWEST_ROWS_WITH_TOTAL &&
      max[column] > 1 &&
      Math.abs(means[column] * count[column] - 2 * max[column]) < TOTAL_TOLERANCE * max[column],
  );
  if (summed.length < Math.max(2, features.length / 2)) return [];
  const [first] = summed;
  const lastValue = readingsOf(footer?.lastCells[first]?.trim() ?? '');
  const isLast = footer && lastValue && Object.values(lastValue).includes(max[first]);
  const params = { column: columns[first].name, value: String(max[first]) };
  return [
    isLast
      ? {
          code: 'lastRowIsTotal',
          level: 'warning',
          params: {},
          remedy: { label: 'leaveRowOut', reading: { footerRows: footer.rows + 1 } },
        }
      : { code: 'rowIsTotal', level: 'warning', params },
  ];
}
