// What varimax does to a pair of rows, x and y, of an even length.
import { addProduct, addressOf, set, subtractProduct } from './common/doubles';

/** With u = x² − y² and v = 2xy, stores the sums of u, v, u², v² and uv. */
export function sumPair(x: usize, y: usize, length: i32, sums: usize): void {
  let sumU = f64x2.splat(0);
  let sumV = sumU;
  let squaresU = sumU;
  let squaresV = sumU;
  let product = sumU;
  for (let i = 0; i < length; i += 2) {
    const first = v128.load(addressOf(x, i));
    const second = v128.load(addressOf(y, i));
    const u = subtractProduct(f64x2.mul(first, first), second, second);
    const v = f64x2.mul(f64x2.add(first, first), second);
    sumU = f64x2.add(sumU, u);
    sumV = f64x2.add(sumV, v);
    squaresU = addProduct(squaresU, u, u);
    squaresV = addProduct(squaresV, v, v);
    product = addProduct(product, u, v);
  }
  set(sums, 0, total(sumU));
  set(sums, 1, total(sumV));
  set(sums, 2, total(squaresU));
  set(sums, 3, total(squaresV));
  set(sums, 4, total(product));
}

export function turnPair(x: usize, y: usize, length: i32, cos: f64, sin: f64): void {
  const cosines = f64x2.splat(cos);
  const sines = f64x2.splat(sin);
  for (let i = 0; i < length; i += 2) {
    const first = v128.load(addressOf(x, i));
    const second = v128.load(addressOf(y, i));
    v128.store(addressOf(x, i), addProduct(f64x2.mul(cosines, first), sines, second));
    v128.store(addressOf(y, i), subtractProduct(f64x2.mul(cosines, second), sines, first));
  }
}

function total(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}
