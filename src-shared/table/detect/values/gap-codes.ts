import { warningNote } from '#shared/table/note';
import { HIGH_CODE_LEAD, HIGH_CODES } from '#shared/table/parse/below-codes';
import { valueDetector, type TableAsRead } from './value-detector';

const LOW_CODE = /^-(?:9{2,}(?:\.9+)?|999\.25|32768|3\.40282\d*e\+38)$/;
/** Among fewer values, one may stand so far out by chance. */
const FEWEST_VALUES = 10;

/** Loggers, maps and well logs write -999 or the like where they have no value. */
export const lowGapCodes = valueDetector((table) => {
  const { min, max } = table.profile.numbers;
  // In a column that spreads evenly around zero, -99 is a value like any other.
  const isCoded = (column: number) =>
    LOW_CODE.test(String(min[column])) && Math.abs(max[column] / min[column] + 1) > 0.1;
  return suggest(table, table.features.filter(isCoded), 'min');
});

/** Surveys write 99 or 999, far above any answer. */
export const highGapCodes = valueDetector((table) => {
  const { numbers, maxBelowCodes } = table.profile;
  const isCoded = (column: number) =>
    HIGH_CODES.has(numbers.max[column]) &&
    numbers.count[column] >= FEWEST_VALUES &&
    maxBelowCodes[column] > 0 &&
    maxBelowCodes[column] * HIGH_CODE_LEAD <= numbers.max[column];
  return suggest(table, table.features.filter(isCoded), 'max');
});

function suggest(
  { features, columns, profile, options }: TableAsRead,
  coded: number[],
  end: 'min' | 'max',
) {
  if (coded.length === 0) return;
  const { min, max } = profile.numbers;
  const values = [...new Set(coded.map((column) => profile.numbers[end][column]))];
  const codes = values.map(String);
  const params = { end, codes, columns: coded.map((column) => columns[column].name) };
  const note = warningNote('maybeGapCode', params);
  // A marker holds for every column, and elsewhere 99 may be an age.
  const mayBeReal = (column: number) =>
    values.some((code) => min[column] <= code && code <= max[column]) && !coded.includes(column);
  if (end === 'min' || !features.some(mayBeReal)) {
    const missingMarkers = [...(options.missingMarkers ?? []), ...codes];
    note.remedy = { label: 'countAsMissing', reading: { missingMarkers } };
  }
  return { notes: [note] };
}
