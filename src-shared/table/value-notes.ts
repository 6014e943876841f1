// Questions about numbers that were read rightly, but may be no measurements.
import { meansOf } from '../linalg/column-figures';
import type { Note } from '../note';
import type { Column } from './guess-roles';
import type { Footer } from './layout/find-footer';
import type { Profile } from './profile';
import { readingsOf } from './read-number';
import type { ReadingOptions } from './settings';

/** What surveys, loggers and well logs write where they have no value. */
const GAP_CODE = /^-(?:9{2,}(?:\.9+)?|999\.25)$/;
/** Among fewer rows, one may be the sum of the others by chance. */
const FEWEST_ROWS_WITH_TOTAL = 5;
/** The parts of a total are often rounded. */
const TOTAL_TOLERANCE = 1e-3;

export function valueNotes(
  columns: Column[],
  profile: Profile,
  footer: Footer | null,
  { missingMarkers = [] }: ReadingOptions,
): Note[] {
  const features = [...columns.keys()].filter((column) => columns[column].role === 'feature');
  return [
    ...totalNotes(features, columns, profile, footer),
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

function gapCodeNotes(
  features: number[],
  columns: Column[],
  { numbers: { min, max } }: Profile,
  markers: string[],
): Note[] {
  // In a column that spreads evenly around zero, -99 is a value like any other.
  const coded = features.filter(
    (column) => GAP_CODE.test(String(min[column])) && Math.abs(max[column] / min[column] + 1) > 0.1,
  );
  if (coded.length === 0) return [];
  const codes = [...new Set(coded.map((column) => String(min[column])))];
  return [
    {
      code: 'maybeGapCode',
      level: 'warning',
      params: { codes, columns: coded.map((column) => columns[column].name) },
      remedy: { label: 'countAsMissing', reading: { missingMarkers: [...markers, ...codes] } },
    },
  ];
}
