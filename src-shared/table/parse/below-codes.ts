// What the first pass counts, so that codes for gaps such as 99 can be told from real values.
import type { Matrix } from '#shared/numeric/matrix';

/** Questionnaires also use 97 and 98, for a refusal or "don't know". */
export const HIGH_CODES = new Set(
  [100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power - 3, power - 2, power - 1]),
);
/** A high code is at least this many times any other value of its column. */
export const HIGH_CODE_LEAD = 4;

/** A column's greatest value that is no code, or the first that shows `max` to be no code. */
export function maxBelowCodes({ columns, values }: Matrix, column: number, max: number): number {
  if (!HIGH_CODES.has(max)) return max;
  let found = -Infinity;
  for (let at = column; at < values.length && found * HIGH_CODE_LEAD <= max; at += columns) {
    if (values[at] > found && !HIGH_CODES.has(values[at])) found = values[at];
  }
  return found;
}
