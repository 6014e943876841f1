/**
 * Folds rows into running figures for each column, two columns at a time, passing over NaN.
 * With an odd count the last pair reaches into the next row; the caller ignores that lane.
 */
export function summarise(
  values: usize,
  rows: usize,
  columns: usize,
  origins: usize,
  counts: usize,
  sums: usize,
  minima: usize,
  maxima: usize,
  fractions: usize,
): void {
  const rowBytes = columns << 3;
  const one = f64x2.splat(1);
  for (let pair: usize = 0; pair < rowBytes; pair += 16) {
    const origin = v128.load(origins + pair);
    let count = v128.load(counts + pair);
    let sum = v128.load(sums + pair);
    let min = v128.load(minima + pair);
    let max = v128.load(maxima + pair);
    let fraction = v128.load(fractions + pair);
    const end = values + pair + rows * rowBytes;
    for (let at = values + pair; at < end; at += rowBytes) {
      const value = v128.load(at);
      const isNumber = f64x2.eq(value, value);
      count = f64x2.add(count, v128.and(one, isNumber));
      sum = f64x2.add(sum, v128.and(f64x2.sub(value, origin), isNumber));
      min = f64x2.pmin(min, value);
      max = f64x2.pmax(max, value);
      fraction = f64x2.pmax(fraction, f64x2.sub(value, f64x2.floor(value)));
    }
    v128.store(counts + pair, count);
    v128.store(sums + pair, sum);
    v128.store(minima + pair, min);
    v128.store(maxima + pair, max);
    v128.store(fractions + pair, fraction);
  }
}

/** Adds, in the same way, each column's squares about its mean and its count of values but 0. */
export function tally(
  values: usize,
  rows: usize,
  columns: usize,
  origins: usize,
  offsets: usize,
  squares: usize,
  counts: usize,
): void {
  const rowBytes = columns << 3;
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  for (let pair: usize = 0; pair < rowBytes; pair += 16) {
    const origin = v128.load(origins + pair);
    const offset = v128.load(offsets + pair);
    let sum = v128.load(squares + pair);
    let count = v128.load(counts + pair);
    const end = values + pair + rows * rowBytes;
    for (let at = values + pair; at < end; at += rowBytes) {
      const value = v128.load(at);
      const deviation = f64x2.sub(f64x2.sub(value, origin), offset);
      const isNumber = f64x2.eq(deviation, deviation);
      sum = f64x2.add(sum, v128.and(f64x2.mul(deviation, deviation), isNumber));
      count = f64x2.add(count, v128.and(v128.and(one, isNumber), f64x2.ne(value, zero)));
    }
    v128.store(squares + pair, sum);
    v128.store(counts + pair, count);
  }
}
