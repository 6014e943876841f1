// Most cells are a few digits with a sign and a mark. They are read sixteen bytes at a time and
// without a branch on their shape, which the processor could not predict.
import { TEXT } from './modes';
import { MINUS, ZERO } from './read-number';
import { DIVISOR, IS_NUMBER, shapeAddress, VOTES, WIDTH } from './shapes';

// Loaded from memory, since the engine would build a vector constant anew for every cell.
const ZEROS = memory.data<u8>([48]);
const NINES = memory.data<u8>([9]);
const TENS_AND_ONES = memory.data<u8>([1, 10]);
const HUNDREDS = memory.data<u16>([100, 1]);
const TEN_THOUSANDS = memory.data<u16>([10000, 1]);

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
  modes: usize,
  values: usize,
  votes: usize,
): usize {
  const separators = i8x16.splat(<i8>separator);
  const zeros = v128.load8_splat(ZEROS);
  const nines = v128.load8_splat(NINES);
  const tensAndOnes = v128.load16_splat(TENS_AND_ONES);
  const hundreds = v128.load32_splat(HUNDREDS);
  const tenThousands = v128.load32_splat(TEN_THOUSANDS);
  let at = start;
  let column = firstColumn;
  for (; column < lastColumn && load<u8>(modes + column) > TEXT; column++) {
    const bytes = v128.load(at);
    const endBits = i8x16.bitmask(i8x16.eq(bytes, separators)) | (1 << WIDTH);
    const markBits = i8x16.bitmask(i8x16.eq(bytes, v128.load8_splat(modes + column)));
    const length: u32 = ctz(endBits);
    const sign = <u32>(load<u8>(at) == MINUS);
    const shape = shapeAddress(sign, length, ctz(markBits | endBits));
    const digits = i8x16.swizzle(i8x16.sub(bytes, zeros), v128.load(shape));
    if (!load<u8>(shape, IS_NUMBER) || v128.any_true(i8x16.sub_sat_u(digits, nines))) break;

    // Sixteen digits become eight pairs, four groups of four, and two of eight.
    const pairs = i16x8.shr_u(i16x8.mul(digits, tensAndOnes), 8);
    const fours = i32x4.dot_i16x8_s(pairs, hundreds);
    const eights = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_u(fours, fours), tenThousands);
    const both = <u64>i64x2.extract_lane(eights, 0);
    const whole = <i64>(<u64>(<u32>both) * 100000000 + (both >> 32));
    store<f64>(values + (column << 3), <f64>whole / load<f64>(shape, DIVISOR));
    store<u8>(votes + column, load<u8>(shape + <usize>(load<u8>(at + sign) == ZERO), VOTES));
    at += length + 1;
  }
  shortNumbersEnd = at;
  return column;
}
