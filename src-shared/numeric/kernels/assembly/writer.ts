// Numbers to delimited text. A cell that cannot be rounded here is left to the caller, who supplies
// its digits and carries on.
import { get } from './common/doubles';
import { writeDecimal } from './decimal/lay-out';
import { headOfPower } from './decimal/powers-of-ten';
import { decimalExponent, isInRange, MAX_DIGITS, roundScaled, UNDECIDED } from './decimal/round';

const ZERO = 0x30;
const LINE_FEED = 0x0a;
const TEN_TO_THE_16: i64 = 10_000_000_000_000_000;

let text: usize = 0;
let cursor: usize = 0;
let nextRowEnd: usize = 0;
let columns = 0;
let column = 0;
let digits = 0;
let delimiter = 0;
let mark = 0;
/** The factor that takes `digits` digits to seventeen. */
let padding: i64 = 0;

export function begin(
  textAddress: usize,
  rowEnds: usize,
  columnCount: i32,
  digitCount: i32,
  delimiterCode: i32,
  markCode: i32,
): void {
  text = cursor = textAddress;
  nextRowEnd = rowEnds;
  columns = columnCount;
  column = 0;
  digits = digitCount;
  delimiter = delimiterCode;
  mark = markCode;
  padding = <i64>headOfPower(MAX_DIGITS - digits);
}

/** Writes cells from `start`, and returns `end` or the index of the first that it cannot round. */
export function writeCells(values: usize, start: i32, end: i32): i32 {
  for (let cell = start; cell < end; cell++) {
    const value = get(values, cell);
    const size = abs(value);
    if (isInRange(size)) {
      const exponent = decimalExponent(size);
      const rounded = roundScaled(size, digits - 1 - exponent);
      if (rounded === UNDECIDED) return cell;
      writeRounded(value < 0, rounded, exponent);
    } else {
      if (size === 0) store<u8>(cursor++, ZERO);
      else if (isFinite(size)) return cell;
      endCell();
    }
  }
  return end;
}

/** Writes one cell, given its significant digits as an integer and the exponent of the first. */
export function writeRounded(negative: bool, rounded: i64, exponent: i32): void {
  let padded = rounded * padding;
  if (padded === 10 * TEN_TO_THE_16) {
    // 9.99… was rounded up.
    padded = TEN_TO_THE_16;
    exponent++;
  }
  cursor = writeDecimal(cursor, negative, padded, exponent, mark);
  endCell();
}

function endCell(): void {
  if (++column < columns) {
    store<u8>(cursor++, delimiter);
    return;
  }
  column = 0;
  store<u8>(cursor++, LINE_FEED);
  store<i32>(nextRowEnd, <i32>(cursor - text));
  nextRowEnd += 4;
}
