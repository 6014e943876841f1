import { grouped } from '#shared/numeric/grouped';
import { warningNote, type NoteCode } from '#shared/table/note';
import {
  DIGIT_CODES,
  FAR_FROM_ZERO,
  LONGEST_SHORT_SCALE,
  HIGH_CODE_LEAD,
  liesApart,
} from '#shared/table/parse/below-codes';
import type { Profile } from '#shared/table/parse/profile';
import { valueDetector, type TableAsRead } from './value-detector';

const USUAL_LOW_CODE = /^-(?:9{2,}(?:\.9+)?|999\.25|32768|3\.40282\d*e\+38)$/;
/** Among fewer values, one may stand so far out by chance. */
const FEWEST_VALUES = 10;
const FEWEST_REPEATS = 2;
const FEWEST_ITEMS = 3;
const SHORTEST_SCALE = 4;
/** An income of thousands may well stand beside one of zero. */
const LEAST_BESIDE_ZERO = 100 * FAR_FROM_ZERO;

const codesIn = ({ codes }: Profile, column: number) => [...(codes.get(column)?.keys() ?? [])];

/** Loggers, maps and well logs write -999 or the like where they have no value. */
export const lowGapCodes = valueDetector((table) => {
  const { features, profile } = table;
  const { min, max } = profile.numbers;
  // In a column that spreads evenly around zero, -99 is a value like any other.
  const hasUsual = (column: number) =>
    USUAL_LOW_CODE.test(String(min[column])) && Math.abs(max[column] / min[column] + 1) > 0.1;
  const codes = new Set([
    ...features.filter(hasUsual).map((column) => min[column]),
    ...repeatedLowCodes(table),
  ]);
  const coded = features.filter((column) => codes.has(min[column]));
  return suggest(table, 'maybeGapCode', coded, [...codes], { end: 'min' });
});

/** Any round negative number will do as a code, if it comes again and lies far below the rest. */
function repeatedLowCodes({ features, profile }: TableAsRead): number[] {
  const { min } = profile.numbers;
  const negative = features.filter((column) => min[column] < 0 && profile.codes.has(column));
  return [...new Set(negative.map((column) => min[column]))].flatMap((code) => {
    const holding = features.filter((column) => min[column] === code);
    const apart = holding.filter((column) => codesApart(profile, column).length > 0);
    const isRepeated = (column: number) =>
      (profile.codes.get(column)?.get(code) ?? 0) >= FEWEST_REPEATS;
    // Among many short columns, some have a gap by chance.
    if (apart.length < holding.length / 2 || !apart.some(isRepeated)) return [];
    return apart.flatMap((column) => codesApart(profile, column));
  });
}

function codesApart(profile: Profile, column: number): number[] {
  const { min, max, count } = profile.numbers;
  const [least, most] = [profile.minAboveCodes[column], max[column]];
  const codes = codesIn(profile, column).filter((code) => code < Math.min(least, 0));
  if (codes.length === 0 || count[column] < FEWEST_VALUES) return [];
  const nearest = Math.max(...codes);
  const isApart = least < 0 ? least - nearest >= most - least : liesApart(nearest, least, most);
  // A scale may go in steps of one, or evenly to both sides of zero.
  return isApart && least < most && least - nearest > 1 && min[column] !== -most ? codes : [];
}

/** Surveys write 99 or 999, far above any answer. */
export const highGapCodes = valueDetector((table) => {
  const { features, profile } = table;
  const { numbers, maxBelowCodes } = profile;
  const items = itemsWithDigitCodes(table);
  const isCode = (code: number, column: number) =>
    DIGIT_CODES.has(code) ? items.has(column) : maxBelowCodes[column] * HIGH_CODE_LEAD <= code;
  const codesOf = (column: number) =>
    numbers.count[column] >= FEWEST_VALUES && maxBelowCodes[column] > 0
      ? codesIn(profile, column).filter((code) => isCode(code, column))
      : [];
  const coded = features.filter((column) => codesOf(column).length > 0);
  const codes = [...new Set(coded.flatMap(codesOf))];
  // A marker holds for every column, and elsewhere 99 may be an age.
  const mayBeReal = (column: number) =>
    codes.some((code) => numbers.min[column] <= code && code <= numbers.max[column]) &&
    !coded.includes(column);
  return suggest(table, 'maybeGapCode', coded, codes, { end: 'max' }, !features.some(mayBeReal));
});

/** Several questions on one short scale, which nothing joins to their 8 or 9. Counts would reach 7. */
function itemsWithDigitCodes({ features, profile }: TableAsRead): Set<number> {
  const { numbers, maxBelowCodes } = profile;
  const reaching = features.filter(
    (column) => numbers.fraction[column] === 0 && DIGIT_CODES.has(numbers.max[column]),
  );
  const [[top, items] = [0, []]] = [...grouped(reaching, (column) => maxBelowCodes[column])].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const isShort = top >= SHORTEST_SCALE && top <= LONGEST_SHORT_SCALE;
  return new Set(
    isShort && items.length >= Math.max(FEWEST_ITEMS, 0.8 * reaching.length) ? items : [],
  );
}

/** Mass spectrometers write 0 for what they did not measure, among intensities of millions. */
export const zeroGaps = valueDetector((table) => {
  const { numbers, minAboveCodes } = table.profile;
  const withZero = table.features.filter((column) => numbers.min[column] === 0);
  const coded = withZero.filter((column) => minAboveCodes[column] >= LEAST_BESIDE_ZERO);
  if (coded.length <= withZero.length / 2) return;
  const isSafe = withZero.every((column) => minAboveCodes[column] > 0);
  return suggest(table, 'maybeZeroGap', coded, [0], {}, isSafe);
});

function suggest(
  { columns, options }: TableAsRead,
  code: NoteCode,
  coded: number[],
  values: number[],
  params: { end?: 'min' | 'max' },
  hasButton = true,
) {
  if (coded.length === 0) return;
  const codes = values.sort((a, b) => a - b).map(String);
  const names = coded.map((column) => columns[column].name);
  const note = warningNote(code, { ...params, codes, count: codes.length, columns: names });
  const missingMarkers = [...(options.missingMarkers ?? []), ...codes];
  if (hasButton) note.remedy = { label: 'countAsMissing', reading: { missingMarkers } };
  return { notes: [note] };
}
