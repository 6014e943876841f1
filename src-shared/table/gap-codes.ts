// Numbers that surveys, loggers, maps and well logs write where they have no value.
import type { Matrix } from '../linalg/matrix';
import type { Note } from '../note';
import type { Column } from './guess-roles';
import type { Profile } from './profile';

const LOW_CODE = /^-(?:9{2,}(?:\.9+)?|999\.25|32768|3\.40282\d*e\+38)$/;
/** Questionnaires also use 97 and 98, for a refusal or "don't know". */
const HIGH_CODES = new Set(
  [100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power - 3, power - 2, power - 1]),
);
/** A high code is at least this many times any other value of its column. */
const HIGH_CODE_LEAD = 4;
/** Among fewer values, one may stand so far out by chance. */
const FEWEST_VALUES = 10;

/** A column's greatest value that is no code, or the first that shows `max` to be no code. */
export function maxBelowCodes({ columns, values }: Matrix, column: number, max: number): number {
  if (!HIGH_CODES.has(max)) return max;
  let found = -Infinity;
  for (let at = column; at < values.length && found * HIGH_CODE_LEAD <= max; at += columns) {
    if (values[at] > found && !HIGH_CODES.has(values[at])) found = values[at];
  }
  return found;
}

export function gapCodeNotes(
  features: number[],
  columns: Column[],
  profile: Profile,
  markers: string[],
): Note[] {
  const { count, min, max } = profile.numbers;
  // In a column that spreads evenly around zero, -99 is a value like any other.
  const low = features.filter(
    (column) => LOW_CODE.test(String(min[column])) && Math.abs(max[column] / min[column] + 1) > 0.1,
  );
  const high = features.filter(
    (column) =>
      HIGH_CODES.has(max[column]) &&
      count[column] >= FEWEST_VALUES &&
      profile.maxBelowCodes[column] > 0 &&
      profile.maxBelowCodes[column] * HIGH_CODE_LEAD <= max[column],
  );

  function ask(coded: number[], end: 'min' | 'max'): Note[] {
    if (coded.length === 0) return [];
    const values = [...new Set(coded.map((column) => profile.numbers[end][column]))];
    const codes = values.map(String);
    const params = { end, codes, columns: coded.map((column) => columns[column].name) };
    const note: Note = { code: 'maybeGapCode', level: 'warning', params };
    // A marker holds for every column, and elsewhere 99 may be an age.
    const mayBeReal = (column: number) =>
      values.some((code) => min[column] <= code && code <= max[column]) && !coded.includes(column);
    if (end === 'max' && features.some(mayBeReal)) return [note];
    const missingMarkers = [...markers, ...codes];
    return [{ ...note, remedy: { label: 'countAsMissing', reading: { missingMarkers } } }];
  }
  return [...ask(low, 'min'), ...ask(high, 'max')];
}
