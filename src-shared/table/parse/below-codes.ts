// What the first pass counts, so that codes for gaps such as 99 or -200 can be told from real values.
import type { Matrix } from '#shared/numeric/matrix';

/** Weather services write nines, loggers the end of their range, and NetCDF a vast number. */
const FILL_VALUES = [
  99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99, 32767, 65535, 2147483647, 1e20, 1e30, 1e35, 1e36,
  9.96921e36, 9.969209968386869e36,
];
/** Questionnaires also use 97, 98, 777 or 988888, for a refusal or "don't know". */
const HIGH_CODES = new Set([
  ...FILL_VALUES,
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((length) => {
    const [sevens, eights, nines] = ['7', '8', '9'].map((digit) => digit.repeat(length));
    return [`7${sevens}`, `8${eights}`, `9${eights}`, `${nines}7`, `${nines}8`, `${nines}9`].map(
      Number,
    );
  }),
]);
/** Above a short rating scale, one digit is enough. */
export const DIGIT_CODES = new Set([8, 9]);
export const LONGEST_SHORT_SCALE = 6;
/** Round numbers, and the high codes with a minus. */
const LOW_CODES = new Set(
  [
    ...HIGH_CODES,
    ...[1, 10, 100, 1e3, 1e4].flatMap((power) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => digit * power),
    ),
  ].map((code) => -code),
);
/** A high code is at least this many times any other value of its column. */
export const HIGH_CODE_LEAD = 4;
/** Below a value this small, a zero is no surprise. */
export const FAR_FROM_ZERO = 1000;

/** Whether the gap under the least real value is wide, beside the range of the real values. */
export const liesApart = (code: number, least: number, max: number): boolean =>
  least - code >= (max - least) / HIGH_CODE_LEAD;

type CountCode = (code: number) => void;

/** A column's greatest value that is no code, or the first that shows `max` to be no code. */
export function maxBelowCodes(
  { columns, values }: Matrix,
  column: number,
  max: number,
  count: CountCode,
): number {
  const [codes, mostReal] = DIGIT_CODES.has(max)
    ? [DIGIT_CODES, LONGEST_SHORT_SCALE]
    : [HIGH_CODES, max / HIGH_CODE_LEAD];
  if (!codes.has(max)) return max;
  let found = -Infinity;
  for (let at = column; at < values.length && found <= mostReal; at += columns) {
    if (!(values[at] > found)) continue;
    if (codes.has(values[at])) count(values[at]);
    else found = values[at];
  }
  return found;
}

/** A column's least value that is no code, or `min` as soon as that shows itself to be none. */
export function minAboveCodes(
  { columns, values }: Matrix,
  column: number,
  { min, max }: { min: number; max: number },
  count: CountCode,
): number {
  // A stretch of nothing but the code says nothing of the real values.
  if (min === 0 && max === 0) return Infinity;
  if (min === 0 ? max < FAR_FROM_ZERO : !LOW_CODES.has(min) || min === -max) return min;
  let found = Infinity;
  for (let at = column; at < values.length; at += columns) {
    const value = values[at];
    if (!(value < found)) continue;
    // Whole numbers that go on down in steps of one are a scale.
    if (value === -1 && found === 0) return min;
    if (value === min || LOW_CODES.has(value)) count(value);
    else if (min === 0 ? value < FAR_FROM_ZERO : !liesApart(min, value, max)) return min;
    else found = value;
  }
  return found;
}
