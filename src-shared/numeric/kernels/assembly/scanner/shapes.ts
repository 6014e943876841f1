// A short number's shape is its sign, its length and the place of its mark. All that follows from
// the shape is worked out here, once, so that reading a number is a look-up.
import { powerOfTen, voteOf } from './read-number';

export const WIDTH: u32 = 16;

// An entry begins with the shuffle that keeps only the digits and aligns them to the right.
/** The power of ten to divide by, with the number's sign. */
export const DIVISOR: usize = 16;
/** Two bytes: the vote on the decimal mark, and the vote if the first digit is a zero. */
export const VOTES: usize = 24;
/** Zero for a shape that is no number, such as a bare sign or a mark at the end. */
export const IS_NUMBER: usize = 26;

const ENTRY_BYTES: u32 = 32;
const NO_BYTE: u8 = 0x80;
const SHAPES = memory.data((WIDTH + 1) * (WIDTH + 1) * 2 * ENTRY_BYTES, 16);

/** Without a mark, `markAt` is the length. */
export function shapeAddress(sign: u32, length: u32, markAt: u32): usize {
  return SHAPES + ((length * WIDTH + markAt) * 2 + sign) * ENTRY_BYTES;
}

function describe(sign: u32, length: u32, markAt: u32): void {
  const entry = shapeAddress(sign, length, markAt);
  memory.fill(entry, NO_BYTE, WIDTH);
  let lane = WIDTH;
  for (let byte = <i32>length - 1; byte >= <i32>sign; byte--) {
    if (<u32>byte != markAt) store<u8>(entry + --lane, byte);
  }
  const decimals = markAt < length ? length - markAt - 1 : 0;
  store<f64>(entry, sign ? -powerOfTen(decimals) : powerOfTen(decimals), DIVISOR);
  store<u8>(entry, voteOf(markAt - sign, decimals, false), VOTES);
  store<u8>(entry, voteOf(markAt - sign, decimals, true), VOTES + 1);
  store<u8>(entry, <u8>(markAt != length - 1), IS_NUMBER);
}

// Up to 15 digits are exact as a double, so one division rounds the number correctly.
for (let sign: u32 = 0; sign < 2; sign++) {
  for (let length = sign + 1; length < WIDTH; length++) {
    for (let markAt = sign; markAt <= length; markAt++) describe(sign, length, markAt);
  }
}
