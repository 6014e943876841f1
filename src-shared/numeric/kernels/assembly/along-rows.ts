// Each function writes `target` from `source`, a row at a time and two cells at once. Past a row's
// end it may write a few cells that the next row then overwrites, so both need room after them.
import { addProduct, addressOf, get } from './common/doubles';

/** Copies a row less its first value, so that an offset takes no digits, and returns the sum. */
function shift(source: usize, target: usize, columns: i32): f64 {
  const first = v128.load64_splat(source);
  let sums = f64x2.splat(0);
  for (let i = 0; i < columns; i += 2) {
    const values = f64x2.sub(v128.load(addressOf(source, i)), first);
    v128.store(addressOf(target, i), values);
    sums = f64x2.add(sums, i + 1 < columns ? values : f64x2.replace_lane(values, 1, 0));
  }
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

/** Mean 0 and deviation 1. A row whose spread is at most `flat` times its level becomes NaN. */
export function standardise(
  source: usize,
  target: usize,
  rows: i32,
  columns: i32,
  flat: f64,
): void {
  for (let row = 0; row < rows; row++) {
    const from = addressOf(source, row * columns);
    const to = addressOf(target, row * columns);
    const mean = f64x2.splat(shift(from, to, columns) / columns);
    let sums = f64x2.splat(0);
    for (let i = 0; i < columns; i += 2) {
      let values = f64x2.sub(v128.load(addressOf(to, i)), mean);
      if (i + 1 === columns) values = f64x2.replace_lane(values, 1, 0);
      sums = addProduct(sums, values, values);
    }
    const length = Math.sqrt(f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1));
    const factor = f64x2.splat(
      length > flat * Math.abs(get(from, 0)) ? Math.sqrt(columns - 1) / length : NaN,
    );
    for (let i = 0; i < columns; i += 2)
      v128.store(addressOf(to, i), f64x2.mul(f64x2.sub(v128.load(addressOf(to, i)), mean), factor));
  }
}

/** The results at `count` places of one window, from the `first` on. */
function filterEnd(
  cells: usize,
  target: usize,
  weights: usize,
  window: i32,
  first: i32,
  count: i32,
  level: v128,
): void {
  for (let i = 0; i < count; i += 6) {
    let a = level;
    let b = level;
    let c = level;
    for (let j = 0; j < window; j++) {
      const cell = v128.load64_splat(addressOf(cells, j));
      const at = addressOf(weights, j * window + first + i);
      a = addProduct(a, cell, v128.load(at));
      b = addProduct(b, cell, v128.load(at, 16));
      c = addProduct(c, cell, v128.load(at, 32));
    }
    v128.store(addressOf(target, i), a);
    v128.store(addressOf(target, i), b, 16);
    v128.store(addressOf(target, i), c, 32);
  }
}

/**
 * A moving window. Row j of `weights` says how much a window's j-th cell counts at each place in it.
 * `gain` is what the weights of a place sum to. `cells` is room for one row.
 */
export function filter(
  source: usize,
  target: usize,
  rows: i32,
  columns: i32,
  weights: usize,
  window: i32,
  gain: f64,
  cells: usize,
): void {
  const half = window >> 1;
  for (let row = 0; row < rows; row++) {
    const from = addressOf(source, row * columns);
    const to = addressOf(target, row * columns);
    const level = f64x2.splat(gain * get(from, 0));
    shift(from, cells, columns);
    filterEnd(cells, to, weights, window, 0, half, level);
    for (let i = 0; i <= columns - window; i += 8) {
      let a = level;
      let b = level;
      let c = level;
      let d = level;
      for (let j = 0; j < window; j++) {
        const weight = v128.load64_splat(addressOf(weights, j * window + half));
        const at = addressOf(cells, i + j);
        a = addProduct(a, weight, v128.load(at));
        b = addProduct(b, weight, v128.load(at, 16));
        c = addProduct(c, weight, v128.load(at, 32));
        d = addProduct(d, weight, v128.load(at, 48));
      }
      const out = addressOf(to, half + i);
      v128.store(out, a);
      v128.store(out, b, 16);
      v128.store(out, c, 32);
      v128.store(out, d, 48);
    }
    filterEnd(
      addressOf(cells, columns - window),
      addressOf(to, columns - half),
      weights,
      window,
      half + 1,
      half,
      level,
    );
  }
}
