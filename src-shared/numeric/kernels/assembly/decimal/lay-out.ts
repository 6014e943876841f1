// Lays a number out as JavaScript's String() does. Digits are stored sixteen at a time, so up to
// 40 bytes from the cursor are overwritten, whatever the length of the text.

const ZERO = 0x30;
const PLUS = 0x2b;
const MINUS = 0x2d;
const LETTER_E = 0x65;
const MIN_PLAIN_EXPONENT = -6;
const MAX_PLAIN_EXPONENT = 20;
const TEN_TO_THE_8: u64 = 100_000_000;
// Loaded from memory, since the engine would build a vector constant anew for every number.
const WORDS = memory.data<u32>([5243, 100]);
const HALF_WORDS = memory.data<u16>([103, 10]);
const ZEROS = memory.data<u8>([48]);

/** The digits of two numbers below 10⁸, one in each byte. Products and shifts do the dividing. */
function sixteenDigits(upper: u32, lower: u32): v128 {
  const fours = i32x4(upper / 10_000, upper % 10_000, lower / 10_000, lower % 10_000);
  const hundreds = i32x4.shr_u(i32x4.mul(fours, v128.load32_splat(WORDS)), 19);
  const belowHundred = i32x4.sub(fours, i32x4.mul(hundreds, v128.load32_splat(WORDS, 4)));
  const twos = v128.or(hundreds, i32x4.shl(belowHundred, 16));
  const tens = i16x8.shr_u(i16x8.mul(twos, v128.load16_splat(HALF_WORDS)), 10);
  const ones = i16x8.sub(twos, i16x8.mul(tens, v128.load16_splat(HALF_WORDS, 2)));
  return v128.or(tens, i16x8.shl(ones, 8));
}

function dropBytes(bytes: v128, count: i32): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return i8x16.swizzle(bytes, i8x16.add(lanes, i8x16.splat(<i8>count)));
}

function writeExponent(cursor: usize, exponent: i32): usize {
  const size = abs(exponent);
  store<u8>(cursor++, LETTER_E);
  store<u8>(cursor++, exponent < 0 ? MINUS : PLUS);
  if (size >= 100) store<u8>(cursor++, ZERO + size / 100);
  if (size >= 10) store<u8>(cursor++, ZERO + ((size / 10) % 10));
  store<u8>(cursor++, ZERO + (size % 10));
  return cursor;
}

/** Spells a number of exactly 17 digits: stores the last sixteen, and returns the first. */
export function spellDigits(digits: u64, others: usize): u32 {
  const firstNine = <u32>(digits / TEN_TO_THE_8);
  const lastEight = <u32>(digits - firstNine * TEN_TO_THE_8);
  v128.store(others, sixteenDigits(firstNine % <u32>TEN_TO_THE_8, lastEight));
  return ZERO + firstNine / <u32>TEN_TO_THE_8;
}

/** Writes ±d.ddd… × 10^exponent from spelt digits, and returns the cursor past it. */
export function writeDecimal(
  cursor: usize,
  negative: bool,
  lead: u32,
  others: v128,
  exponent: i32,
  mark: i32,
): usize {
  store<u8>(cursor, MINUS);
  cursor += <usize>negative;

  const othersKept = 32 - clz(i8x16.bitmask(i8x16.gt_s(others, i8x16.splat(0))));
  const zeros = v128.load8_splat(ZEROS);
  const text = v128.or(others, zeros);

  if (exponent < 0 && exponent >= MIN_PLAIN_EXPONENT) {
    v128.store(cursor, zeros);
    store<u8>(cursor, mark, 1);
    cursor += 1 - exponent;
    store<u8>(cursor, lead);
    v128.store(cursor, text, 1);
    return cursor + 1 + othersKept;
  }

  const isPlain = exponent >= 0 && exponent <= MAX_PLAIN_EXPONENT;
  const othersBeforeMark = isPlain ? exponent : 0;
  store<u8>(cursor++, lead);
  v128.store(cursor, text);
  if (othersKept > othersBeforeMark) {
    store<u8>(cursor + othersBeforeMark, mark);
    v128.store(cursor + othersBeforeMark, dropBytes(text, othersBeforeMark), 1);
    cursor += othersKept + 1;
  } else {
    v128.store(cursor, zeros, 16);
    cursor += othersBeforeMark;
  }
  return isPlain ? cursor : writeExponent(cursor, exponent);
}
