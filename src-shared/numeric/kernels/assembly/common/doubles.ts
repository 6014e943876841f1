// Arrays of float64 in linear memory, each known by its address.

export function addressOf(array: usize, index: i32): usize {
  return array + ((<usize>index) << 3);
}

export function get(array: usize, index: i32): f64 {
  return load<f64>(addressOf(array, index));
}

export function set(array: usize, index: i32, value: f64): void {
  store<f64>(addressOf(array, index), value);
}

/** sum + a·b in both lanes. The product is rounded first, so every processor gives the same bits. */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function subtractProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.sub(sum, f64x2.mul(a, b));
}
