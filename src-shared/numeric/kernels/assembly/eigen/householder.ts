// Reduction to tridiagonal form, from the last row up. Row m is cleared by the reflection
// H = I − τvvᵀ on indices 0..m−1, and then holds v, with τ in the place of its diagonal entry.
//
// HAH = A − vwᵀ − wvᵀ, where w = τp − ½τ²(pᵀv)v and p = Av. That update is left pending until the
// next row's product Av, so that the triangle passes through the cache once for each row.
import { addProduct, addressOf, get, set } from '../common/doubles';
import { NEGLIGIBLE } from './limits';
import { rowOf, swap, swapIndices } from './triangle';

/**
 * Finishes row `m` of the tridiagonal matrix. `work` holds three vectors of `size`, zero at first;
 * `order` holds an i32 for each index, and follows the pivoting.
 */
export function reduceRow(
  triangle: usize,
  size: i32,
  m: i32,
  order: usize,
  diagonal: usize,
  offDiagonal: usize,
  work: usize,
): void {
  const pendingV = work;
  const pendingW = addressOf(work, size);
  const product = addressOf(work, 2 * size);
  const row = rowOf(triangle, m);

  for (let j = 0; j <= m; j++) updateEntry(row, m, j, pendingV, pendingW);
  set(diagonal, m, get(row, m));
  if (m === 0) return;

  // Reflecting onto the largest entry keeps H near a change of sign, so that the rounding errors
  // of large features do not swamp the small ones.
  const last = m - 1;
  const pivot = indexOfLargest(row, m);
  if (pivot !== last) {
    swapIndices(triangle, size, pivot, last);
    swap<f64>(addressOf(pendingV, pivot), addressOf(pendingV, last));
    swap<f64>(addressOf(pendingW, pivot), addressOf(pendingW, last));
    swap<i32>(order + 4 * pivot, order + 4 * last);
  }
  set(offDiagonal, last, makeReflection(row, m));

  for (let i = 0; i < m; i++)
    updateAndMultiply(rowOf(triangle, i), i, pendingV, pendingW, row, product);

  const tau = get(row, m);
  const along = 0.5 * tau * tau * dot(product, row, m);
  for (let i = 0; i < m; i++) {
    set(pendingV, i, get(row, i));
    set(pendingW, i, tau * get(product, i) - along * get(row, i));
  }
}

/** Among equals, the last. */
function indexOfLargest(vector: usize, length: i32): i32 {
  let largest = 0;
  for (let i = 1; i < length; i++) {
    if (abs(get(vector, i)) >= abs(get(vector, largest))) largest = i;
  }
  return largest;
}

function dot(a: usize, b: usize, length: i32): f64 {
  let sum: f64 = 0;
  for (let i = 0; i < length; i++) sum += get(a, i) * get(b, i);
  return sum;
}

/** Replaces x by v and τ such that Hx = (0, …, 0, β), and returns β. */
function makeReflection(x: usize, length: i32): f64 {
  const last = length - 1;
  const alpha = get(x, last);
  const squaresToClear = dot(x, x, last);
  if (squaresToClear <= NEGLIGIBLE * NEGLIGIBLE) {
    memory.fill(x, 0, (length + 1) << 3);
    return alpha;
  }
  // With opposite signs, α − β does not cancel.
  const beta = -copysign(sqrt(squaresToClear + alpha * alpha), alpha);
  for (let i = 0; i < last; i++) set(x, i, get(x, i) / (alpha - beta));
  set(x, last, 1);
  set(x, length, (beta - alpha) / beta);
  return beta;
}

function updateEntry(row: usize, i: i32, j: i32, v: usize, w: usize): f64 {
  const entry = get(row, j) - (get(v, i) * get(w, j) + get(w, i) * get(v, j));
  set(row, j, entry);
  return entry;
}

/**
 * Applies the pending update to row `i`, and adds its share to `product` = A·`next`, once as a row
 * and once as the column that mirrors it. Rows must come in order: this one starts `product[i]`.
 */
function updateAndMultiply(
  row: usize,
  i: i32,
  v: usize,
  w: usize,
  next: usize,
  product: usize,
): void {
  const vI = f64x2.splat(get(v, i));
  const wI = f64x2.splat(get(w, i));
  const nextI = f64x2.splat(get(next, i));
  let sums = f64x2.splat(0);
  const pairBytes = (<usize>(i >> 1)) << 4;
  for (let at: usize = 0; at < pairBytes; at += 16) {
    const change = addProduct(f64x2.mul(vI, v128.load(w + at)), wI, v128.load(v + at));
    const entries = f64x2.sub(v128.load(row + at), change);
    sums = addProduct(sums, entries, v128.load(next + at));
    v128.store(product + at, addProduct(v128.load(product + at), entries, nextI));
    v128.store(row + at, entries);
  }
  let sum = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
  if (i & 1) {
    const entry = updateEntry(row, i, i - 1, v, w);
    sum += entry * get(next, i - 1);
    set(product, i - 1, get(product, i - 1) + entry * get(next, i));
  }
  set(product, i, sum + updateEntry(row, i, i, v, w) * get(next, i));
}
