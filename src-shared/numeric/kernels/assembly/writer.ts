// Numbers to delimited text. A run of cells is rounded, then spelt, then laid out: the processor
// overlaps the cells of a short loop, but not those of one long one. A cell that cannot be rounded
// here is left to the caller, who supplies its digits and carries on.
import { get } from './common/doubles';
import { spellDigits, writeDecimal } from './decimal/lay-out';
import { headOfPower } from './decimal/powers-of-ten';
import { decimalExponent, isInRange, MAX_DIGITS, roundScaled, UNDECIDED } from './decimal/round';

const ZERO = 0x30;
const LINE_FEED = 0x0a;
const TEN_TO_THE_16: i64 = 10_000_000_000_000_000;

/** For each cell of a run: its digits, first as an integer and then spelt, its exponent and lead. */
const ENTRY_BYTES = 32;
const EXPONENT = 16;
const LEAD = 20;

let entries: usize = 0;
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
  entriesAddress: usize,
  textAddress: usize,
  rowEnds: usize,
  columnCount: i32,
  digitCount: i32,
  delimiterCode: i32,
  markCode: i32,
): void {
  entries = entriesAddress;
  text = cursor = textAddress;
  nextRowEnd = rowEnds;
  columns = columnCount;
  column = 0;
  digits = digitCount;
  delimiter = delimiterCode;
  mark = markCode;
  padding = <i64>headOfPower(MAX_DIGITS - digits);
}

/** Rounds cells from `start`, and returns `end` or the index of the first that it cannot round. */
export function roundCells(values: usize, start: i32, end: i32): i32 {
  for (let cell = start; cell < end; cell++) {
    const size = abs(get(values, cell));
    if (isInRange(size)) {
      const exponent = decimalExponent(size);
      const rounded = roundScaled(size, digits - 1 - exponent);
      if (rounded === UNDECIDED) return cell;
      inline.always(keepRounded(cell, rounded, exponent));
    } else if (size > 0 && isFinite(size)) return cell;
  }
  return end;
}

/** Takes a cell's significant digits as an integer, and the exponent of the first. */
export function keepRounded(cell: i32, rounded: i64, exponent: i32): void {
  const padded = rounded * padding;
  // 9.99… was rounded up.
  const hasGrown = padded === 10 * TEN_TO_THE_16;
  store<i64>(entries + cell * ENTRY_BYTES, hasGrown ? TEN_TO_THE_16 : padded);
  store<i32>(entries + cell * ENTRY_BYTES, exponent + <i32>hasGrown, EXPONENT);
}

/** Writes a run that has been rounded. */
export function writeCells(values: usize, count: i32): void {
  const end = entries + count * ENTRY_BYTES;
  for (let entry = entries; entry < end; entry += ENTRY_BYTES)
    store<u32>(entry, spellDigits(load<u64>(entry), entry), LEAD);

  let at = cursor;
  for (let cell = 0, entry = entries; cell < count; cell++, entry += ENTRY_BYTES) {
    const value = get(values, cell);
    const exponent = load<i32>(entry, EXPONENT);
    if (value === 0) store<u8>(at++, ZERO);
    else if (isFinite(value))
      at = writeDecimal(at, value < 0, load<u32>(entry, LEAD), v128.load(entry), exponent, mark);
    if (++column < columns) store<u8>(at++, delimiter);
    else {
      column = 0;
      store<u8>(at++, LINE_FEED);
      store<i32>(nextRowEnd, <i32>(at - text));
      nextRowEnd += 4;
    }
  }
  cursor = at;
}
