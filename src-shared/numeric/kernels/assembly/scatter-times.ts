// Adds DᵀD·W to a sum, D being rows less a centre. W and the sum are panels of twelve columns, with
// a feature's twelve entries side by side. Two rows go at once, which halves the traffic in panels.
import { addProduct, addressOf, get } from './common/doubles';

const PANEL_ROW_BYTES = 96;
/** A cell of the list: the two rows' values, and where their feature lies in a panel. */
const CELL_BYTES = 24;

/** `rows` is even. */
export function addRows(
  values: usize,
  rows: i32,
  columns: i32,
  centre: usize,
  list: usize,
  weights: usize,
  sums: usize,
  panels: i32,
): void {
  for (let row = 0; row < rows; row += 2) {
    const end = listCells(addressOf(values, row * columns), columns, centre, list);
    for (let panel = 0; panel < panels; panel++) {
      const offset = <usize>panel * columns * PANEL_ROW_BYTES;
      addPair(list, end, weights + offset, sums + offset);
    }
  }
}

/** Leaves out the features in which both rows are 0, as most are in a table of counts. */
export function listCells(first: usize, columns: i32, centre: usize, list: usize): usize {
  const second = addressOf(first, columns);
  for (let i = 0; i < columns; i++) {
    const both = v128.load64_lane(addressOf(second, i), v128.load64_zero(addressOf(first, i)), 1);
    const deviations = f64x2.sub(both, f64x2.splat(get(centre, i)));
    v128.store(list, deviations);
    store<i32>(list, i * PANEL_ROW_BYTES, 16);
    list += <usize>v128.any_true(deviations) * CELL_BYTES;
  }
  return list;
}

/** Exported to keep it from being inlined: V8 moves to optimised code only at a call. */
export function addPair(list: usize, end: usize, weights: usize, sums: usize): void {
  const zero = f64x2.splat(0);
  let a0 = zero;
  let b0 = zero;
  let a1 = zero;
  let b1 = zero;
  let a2 = zero;
  let b2 = zero;
  let a3 = zero;
  let b3 = zero;
  let a4 = zero;
  let b4 = zero;
  let a5 = zero;
  let b5 = zero;
  for (let cell = list; cell < end; cell += CELL_BYTES) {
    const a = v128.load64_splat(cell, 0);
    const b = v128.load64_splat(cell, 8);
    const at = weights + load<i32>(cell, 16);
    a0 = addProduct(a0, a, v128.load(at, 0));
    b0 = addProduct(b0, b, v128.load(at, 0));
    a1 = addProduct(a1, a, v128.load(at, 16));
    b1 = addProduct(b1, b, v128.load(at, 16));
    a2 = addProduct(a2, a, v128.load(at, 32));
    b2 = addProduct(b2, b, v128.load(at, 32));
    a3 = addProduct(a3, a, v128.load(at, 48));
    b3 = addProduct(b3, b, v128.load(at, 48));
    a4 = addProduct(a4, a, v128.load(at, 64));
    b4 = addProduct(b4, b, v128.load(at, 64));
    a5 = addProduct(a5, a, v128.load(at, 80));
    b5 = addProduct(b5, b, v128.load(at, 80));
  }
  for (let cell = list; cell < end; cell += CELL_BYTES) {
    const a = v128.load64_splat(cell, 0);
    const b = v128.load64_splat(cell, 8);
    const at = sums + load<i32>(cell, 16);
    v128.store(at, addProduct(addProduct(v128.load(at, 0), a, a0), b, b0), 0);
    v128.store(at, addProduct(addProduct(v128.load(at, 16), a, a1), b, b1), 16);
    v128.store(at, addProduct(addProduct(v128.load(at, 32), a, a2), b, b2), 32);
    v128.store(at, addProduct(addProduct(v128.load(at, 48), a, a3), b, b3), 48);
    v128.store(at, addProduct(addProduct(v128.load(at, 64), a, a4), b, b4), 64);
    v128.store(at, addProduct(addProduct(v128.load(at, 80), a, a5), b, b5), 80);
  }
}
