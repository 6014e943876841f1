const PLUS: u32 = 43;
export const MINUS: u32 = 45;
export const ZERO: u32 = 48;
const LETTER_E: u32 = 101;
const LOWER_CASE_BIT: u32 = 32;

/** 10^22 is the largest power of ten that a double holds exactly. */
const EXACT_POWERS = 22;
const POWERS_OF_TEN = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
  1e18, 1e19, 1e20, 1e21, 1e22,
]);
const EXACT_INTEGERS: u64 = 1 << 53;
/** Any 19 digits fit in 64 bits. */
const MOST_DIGITS: usize = 19;

export const NOT_A_NUMBER: usize = 0;

// What a number says about the decimal mark: `1.5` settles it, and `1.234` does not.
const SETTLES: u32 = 1;
const AMBIGUOUS: u32 = 2;

export function voteOf(wholeDigits: usize, decimals: usize, opensWithZero: bool): u32 {
  if (decimals == 0) return 0;
  return decimals == 3 && wholeDigits - 1 < 3 && !opensWithZero ? AMBIGUOUS : SETTLES;
}

export let numberValue: f64 = 0;
export let numberVote: u32 = 0;

/**
 * Reads a plain decimal number into `numberValue`, correctly rounded, and returns where it ends.
 * Whatever it cannot round with certainty is NOT_A_NUMBER too.
 */
export function readNumber(start: usize, mark: u32): usize {
  const isNegative = load<u8>(start) == MINUS;
  const first = start + <usize>isNegative;
  let at = first;
  let mantissa: u64 = 0;
  let digit = digitAt(at);
  for (; digit < 10; digit = digitAt(++at)) mantissa = mantissa * 10 + digit;
  let digits = at - first;
  let exponent = 0;
  let vote: u32 = 0;

  if (load<u8>(at) == mark) {
    const fraction = ++at;
    for (digit = digitAt(at); digit < 10; digit = digitAt(++at)) mantissa = mantissa * 10 + digit;
    const decimals = at - fraction;
    if (decimals == 0) return NOT_A_NUMBER;
    vote = voteOf(digits, decimals, load<u8>(first) == ZERO);
    digits += decimals;
    exponent = -(<i32>decimals);
  }
  if (digits - 1 >= MOST_DIGITS) {
    if (digits == 0 || digits - leadingZeros(first, mark) > MOST_DIGITS) return NOT_A_NUMBER;
  }

  if ((load<u8>(at) | LOWER_CASE_BIT) == LETTER_E) {
    const sign: u32 = load<u8>(++at);
    if (sign == MINUS || sign == PLUS) at++;
    const exponentStart = at;
    let power = 0;
    for (digit = digitAt(at); digit < 10; digit = digitAt(++at)) power = power * 10 + digit;
    if (at - exponentStart - 1 > 2) return NOT_A_NUMBER;
    exponent += sign == MINUS ? -power : power;
    if (vote == AMBIGUOUS) vote = SETTLES;
  }

  // One operation on two exact doubles is correctly rounded (Clinger's fast path).
  let size = <f64>(<i64>mantissa);
  if (mantissa > EXACT_INTEGERS) {
    if (exponent > 0 || exponent < -EXACT_POWERS) return NOT_A_NUMBER;
    size = divideLong(mantissa, powerOfTen(-exponent));
    if (isNaN(size)) return NOT_A_NUMBER;
  } else if (exponent != 0) {
    if (abs(exponent) > EXACT_POWERS) return NOT_A_NUMBER;
    size = exponent < 0 ? size / powerOfTen(-exponent) : size * powerOfTen(exponent);
  }
  numberValue = reinterpret<f64>(reinterpret<u64>(size) | ((<u64>isNegative) << 63));
  numberVote = vote;
  return at;
}

/** A quotient in double-double arithmetic, or NaN where it is too near a tie to round. */
function divideLong(mantissa: u64, divisor: f64): f64 {
  const lowBits: u64 = 0x7ff;
  const high = <f64>(mantissa & ~lowBits);
  const low = <f64>(mantissa & lowBits);
  const quotient = high / divisor;
  const product = quotient * divisor;
  const rest = (high - product - productError(quotient, divisor, product) + low) / divisor;
  // Far above the error of `rest`, and far below the spacing of doubles.
  const doubt = quotient * 1e-25;
  const rounded = quotient + (rest + doubt);
  return rounded == quotient + (rest - doubt) ? rounded : NaN;
}

/** What rounding took from a·b (Dekker's exact product). */
function productError(a: f64, b: f64, product: f64): f64 {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function upperHalf(value: f64): f64 {
  const spread = value * 134217729.0; // 2^27 + 1
  return spread - (spread - value);
}

function leadingZeros(start: usize, mark: u32): usize {
  let zeros: usize = 0;
  let at = start;
  for (; load<u8>(at) == ZERO; at++) zeros++;
  if (load<u8>(at) == mark) for (at++; load<u8>(at) == ZERO; at++) zeros++;
  return zeros;
}

/** 10 or more for anything but a digit. */
function digitAt(address: usize): u32 {
  return <u32>load<u8>(address) - ZERO;
}

export function powerOfTen(exponent: i32): f64 {
  return load<f64>(POWERS_OF_TEN + ((<usize>exponent) << 3));
}
