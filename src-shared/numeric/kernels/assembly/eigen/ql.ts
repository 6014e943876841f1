// The implicit QL iteration on a tridiagonal matrix with diagonal d, where e[i] joins i and i + 1.
//
// Each sweep is logged in a record of `size` slots of 16 bytes. Slot i + 1 holds the cosine and
// sine of the rotation of i and i + 1, and slot 0 the first and last index of the sweep, as i32.
import { get, set } from '../common/doubles';
import { NEGLIGIBLE, ROUNDOFF } from './limits';

export const SLOT_BYTES = 16;

/**
 * Runs up to `limit` sweeps and returns how many: fewer once d holds the eigenvalues. All its state
 * is in d and e, so from a copy of them it repeats the same sweeps.
 */
export function runSweeps(d: usize, e: usize, size: i32, log: usize, limit: i32): i32 {
  let first = 0;
  let count = 0;
  while (count < limit && first < size - 1) {
    const last = endOfBlock(d, e, size, first);
    if (last === first) first++;
    else sweep(d, e, first, last, log + count++ * size * SLOT_BYTES);
  }
  return count;
}

/** An entry is judged against its own neighbours, so that small eigenvalues keep their digits. */
function endOfBlock(d: usize, e: usize, size: i32, first: i32): i32 {
  for (let i = first; i < size - 1; i++) {
    const bound = ROUNDOFF * ROUNDOFF * abs(get(d, i) * get(d, i + 1)) + NEGLIGIBLE * NEGLIGIBLE;
    if (get(e, i) * get(e, i) <= bound) {
      set(e, i, 0);
      return i;
    }
  }
  return size - 1;
}

/** The eigenvalue of [a b; b c] that is nearer to a. With it, QL always converges. */
function wilkinsonShift(a: f64, b: f64, c: f64): f64 {
  const halfGap = 0.5 * (c - a);
  return a - (b * b) / (halfGap + copysign(sqrt(halfGap * halfGap + b * b), halfGap));
}

/** The shift sets the lowest rotation; the others chase the bulge that it makes up to `first`. */
function sweep(d: usize, e: usize, first: i32, last: i32, record: usize): void {
  store<i32>(record, first, 0);
  store<i32>(record, last, 4);
  let cosine: f64 = 1;
  let sine: f64 = 1;
  // A rotation keeps the trace: what it adds to d[i + 1] is owed by d[i].
  let owed: f64 = 0;
  let target = get(d, last) - wilkinsonShift(get(d, first), get(e, first), get(d, first + 1));
  for (let i = last - 1; i >= first; i--) {
    let bulge = sine * get(e, i);
    const coupling = cosine * get(e, i);
    let length = sqrt(bulge * bulge + target * target);
    if (i + 1 < last) set(e, i + 1, length);
    if (length < NEGLIGIBLE) {
      // The squares may have underflowed, and the rotation must still be orthogonal.
      const larger = max(abs(bulge), abs(target));
      bulge = larger === 0 ? 0 : bulge / larger;
      target = larger === 0 ? 1 : target / larger;
      length = sqrt(bulge * bulge + target * target);
    }
    cosine = target / length;
    sine = bulge / length;
    store<f64>(record + (i + 1) * SLOT_BYTES, cosine, 0);
    store<f64>(record + (i + 1) * SLOT_BYTES, sine, 8);

    const lower = get(d, i + 1) - owed;
    const mixed = (get(d, i) - lower) * sine + 2 * cosine * coupling;
    owed = sine * mixed;
    set(d, i + 1, lower + owed);
    target = cosine * mixed - coupling;
  }
  set(d, first, get(d, first) - owed);
  set(e, first, target);
}
