// A symmetric matrix stored as its lower triangle, row after row: row i has i + 1 entries.
import { addressOf } from '../common/doubles';

export function rowOf(triangle: usize, row: i32): usize {
  return addressOf(triangle, (row * (row + 1)) >> 1);
}

export function swap<T>(a: usize, b: usize): void {
  const kept = load<T>(a);
  store<T>(a, load<T>(b));
  store<T>(b, kept);
}

/** Exchanges rows and columns `low` and `high`, where low < high. */
export function swapIndices(triangle: usize, size: i32, low: i32, high: i32): void {
  const lowRow = rowOf(triangle, low);
  const highRow = rowOf(triangle, high);
  for (let i = 0; i < low; i++) swap<f64>(addressOf(lowRow, i), addressOf(highRow, i));
  swap<f64>(addressOf(lowRow, low), addressOf(highRow, high));
  for (let i = low + 1; i < high; i++) {
    swap<f64>(addressOf(rowOf(triangle, i), low), addressOf(highRow, i));
  }
  for (let i = high + 1; i < size; i++) {
    swap<f64>(addressOf(rowOf(triangle, i), low), addressOf(rowOf(triangle, i), high));
  }
}
