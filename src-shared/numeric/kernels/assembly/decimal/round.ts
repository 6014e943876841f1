import { headOfPower, MAX_POWER, productError, tailOfPower } from './powers-of-ten';

export const MAX_DIGITS = 17;
export const UNDECIDED: i64 = -1;
/** The scaled number is right to 1e-12, so a fraction this far from a half rounds with certainty. */
const SAFE_DISTANCE = 0.5 - 1e-9;

/** Whether the table of powers reaches far enough for this positive number. */
export function isInRange(x: f64): bool {
  return x > headOfPower(MAX_DIGITS - MAX_POWER) && x < headOfPower(MAX_POWER - 1);
}

/** ⌊log₁₀ x⌋, exactly. */
export function decimalExponent(x: f64): i32 {
  const binaryExponent = <i32>(reinterpret<u64>(x) >> 52) - 1023;
  // 78913 / 2¹⁸ is log₁₀ 2. The estimate is right or one short.
  const estimate = (binaryExponent * 78913) >> 18;
  return estimate + <i32>(x - headOfPower(estimate + 1) >= tailOfPower(estimate + 1));
}

/** The integer nearest to x·10^power, or UNDECIDED when that is a tie or too close to call. */
export function roundScaled(x: f64, power: i32): i64 {
  const head = x * headOfPower(power);
  const tail = productError(x, headOfPower(power)) + x * tailOfPower(power);
  const whole = nearest(head);
  const rest = head - whole + tail;
  const carry = nearest(rest);
  return abs(rest - carry) < SAFE_DISTANCE ? <i64>whole + <i64>carry : UNDECIDED;
}
