// Each power of ten as the sum of two float64, a head and a tail, which is good to 29 digits.
import { get, set } from '../common/doubles';

/** Within this range neither a tail nor the halves of a head can overflow or underflow. */
export const MAX_POWER = 280;

const HEADS = memory.data((2 * MAX_POWER + 1) * 8, 8);
const TAILS = memory.data((2 * MAX_POWER + 1) * 8, 8);
/** 1/10 less the float64 nearest to it. */
const TAIL_OF_A_TENTH = -5.551115123125783e-18;
/** 2²⁷ + 1. */
const SPLITTER: f64 = 134217729;

export function headOfPower(power: i32): f64 {
  return get(HEADS, power + MAX_POWER);
}

export function tailOfPower(power: i32): f64 {
  return get(TAILS, power + MAX_POWER);
}

/** The leading 26 bits. */
function upperHalf(x: f64): f64 {
  return x * SPLITTER - (x * SPLITTER - x);
}

/** What rounding takes from a·b, exactly: products of halves need no rounding (Dekker). */
export function productError(a: f64, b: f64): f64 {
  const aUpper = upperHalf(a);
  const bUpper = upperHalf(b);
  const aLower = a - aUpper;
  const bLower = b - bUpper;
  return aUpper * bUpper - a * b + aUpper * bLower + aLower * bUpper + aLower * bLower;
}

function fillPowers(step: i32, factorHead: f64, factorTail: f64): void {
  let head: f64 = 1;
  let tail: f64 = 0;
  for (let power = 0; abs(power) <= MAX_POWER; power += step) {
    set(HEADS, power + MAX_POWER, head);
    set(TAILS, power + MAX_POWER, tail);
    const product = head * factorHead;
    const rest = productError(head, factorHead) + (head * factorTail + tail * factorHead);
    head = product + rest;
    tail = rest - (head - product);
  }
}

fillPowers(1, 10, 0);
fillPowers(-1, 0.1, TAIL_OF_A_TENTH);
