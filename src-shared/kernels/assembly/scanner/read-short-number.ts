// Most cells are a few digits with a sign and a mark. They are read sixteen bytes at a time and
// without a branch, because the processor cannot predict the length of the next number.
import { AMBIGUOUS, MINUS, powerOfTen, SETTLES, ZERO } from './read-number';
import { TEXT } from './modes';

const WIDTH: u32 = 16;
const NO_BYTE: u8 = 0x80;

/** For each length and place of the mark: the shuffle that drops the mark and aligns to the right. */
const SHUFFLES = memory.data(WIDTH * WIDTH * WIDTH, 16);

function shuffleAddress(length: u32, markAt: u32): usize {
  return SHUFFLES + (length * WIDTH + markAt) * WIDTH;
}

for (let length: u32 = 1; length < WIDTH; length++) {
  for (let markAt: u32 = 0; markAt <= length; markAt++) {
    const shuffle = shuffleAddress(length, markAt);
    memory.fill(shuffle, NO_BYTE, WIDTH);
    let lane = WIDTH;
    for (let byte = <i32>length - 1; byte >= 0; byte--) {
      if (<u32>byte != markAt) store<u8>(shuffle + --lane, byte);
    }
  }
}

/** Where the cell that stopped `readShortNumbers` starts. */
export let shortNumbersEnd: usize = 0;

/**
 * Reads short numbers that a separator follows, from `firstColumn` on, each with its vote on the
 * decimal mark. Returns the first column that it did not read.
 */
export function readShortNumbers(
  start: usize,
  firstColumn: usize,
  lastColumn: usize,
  separator: u32,
  marks: usize,
  values: usize,
  votes: usize,
): usize {
  const separators = i8x16.splat(<i8>separator);
  const zeros = i8x16.splat(<i8>ZERO);
  const nines = i8x16.splat(9);
  let at = start;
  let column = firstColumn;
  for (; column < lastColumn; column++) {
    const bytes = v128.load(at);
    const length: u32 = ctz(i8x16.bitmask(i8x16.eq(bytes, separators)) | (1 << WIDTH));
    const digits = i8x16.sub(bytes, zeros);
    const isDigit = i8x16.le_u(digits, nines);
    const digitBits: u32 = i8x16.bitmask(isDigit);
    const sign = <u32>(load<u8>(at) == MINUS);
    const endBit: u32 = 1 << length;
    const otherBits = ~digitBits & (endBit - 1) & ~sign;
    const markAt = ctz(otherBits | endBit);
    const mark: u32 = load<u8>(marks + column);
    const hasMark = <u32>(otherBits != 0);

    const faults =
      (length & WIDTH) |
      (otherBits & (otherBits - 1)) |
      (hasMark & (<u32>(load<u8>(at + markAt) != mark))) |
      (<u32>((digitBits & (endBit >> 1)) == 0)) |
      (<u32>(mark <= TEXT));
    if (faults != 0) break;

    // At most 15 digits and a power of ten are both exact, so the quotient is correctly rounded.
    const decimals = length - markAt - hasMark;
    const aligned = i8x16.swizzle(
      v128.and(digits, isDigit),
      v128.load(shuffleAddress(length, markAt)),
    );
    const size = inline.always(wholeNumberOf(aligned)) / powerOfTen(decimals);
    store<u64>(values + (column << 3), reinterpret<u64>(size) | ((<u64>sign) << 63));

    const couldBeThousands =
      (<u32>(decimals == 3)) &
      (<u32>(markAt - sign - 1 < 3)) &
      (<u32>(load<u8>(at + sign) != ZERO));
    store<u8>(votes + column, select<u32>(AMBIGUOUS, hasMark * SETTLES, couldBeThousands));
    at += length + 1;
  }
  shortNumbersEnd = at;
  return column;
}

/** Sixteen digits become eight pairs, four groups of four, and two of eight. */
function wholeNumberOf(digits: v128): f64 {
  const pairs = i16x8.shr_u(i16x8.mul(digits, i16x8.splat(10 * 256 + 1)), 8);
  const fours = i32x4.dot_i16x8_s(pairs, i32x4.splat((1 << 16) | 100));
  const eights = i32x4.dot_i16x8_s(
    i16x8.narrow_i32x4_u(fours, fours),
    i32x4.splat((1 << 16) | 10000),
  );
  return <f64>(<i64>i32x4.extract_lane(eights, 0) * 100000000 + i32x4.extract_lane(eights, 1));
}
