// Eigenvectors are built in panels of eight, interleaved: entry 0 of all eight, then entry 1, and
// so on. Each vector has a lane to itself, so the others cannot change a bit of it.
import { addProduct, addressOf, get, set, subtractProduct } from '../common/doubles';
import { SLOT_BYTES } from './ql';
import { rowOf } from './triangle';

const WIDTH = 8;
const ENTRY_BYTES = 64;

/** Applies the rotations of `count` logged sweeps to a panel, the latest first. */
export function undoSweeps(log: usize, count: i32, size: i32, panel: usize): void {
  for (let sweep = count - 1; sweep >= 0; sweep--)
    undoSweep(log + sweep * size * SLOT_BYTES, panel);
}

function undoSweep(record: usize, panel: usize): void {
  const first = load<i32>(record, 0);
  const lastSlot = record + load<i32>(record, 4) * SLOT_BYTES;
  let entry = panel + first * ENTRY_BYTES;
  // Neighbouring rotations share an entry, which stays in registers between them.
  let upper0 = v128.load(entry, 0);
  let upper1 = v128.load(entry, 16);
  let upper2 = v128.load(entry, 32);
  let upper3 = v128.load(entry, 48);
  for (let slot = record + first * SLOT_BYTES; slot < lastSlot; slot += SLOT_BYTES) {
    const cosine = v128.load64_splat(slot, SLOT_BYTES);
    const sine = v128.load64_splat(slot, SLOT_BYTES + 8);
    const lower0 = v128.load(entry, ENTRY_BYTES);
    v128.store(entry, addProduct(f64x2.mul(cosine, upper0), sine, lower0), 0);
    upper0 = subtractProduct(f64x2.mul(cosine, lower0), sine, upper0);
    const lower1 = v128.load(entry, ENTRY_BYTES + 16);
    v128.store(entry, addProduct(f64x2.mul(cosine, upper1), sine, lower1), 16);
    upper1 = subtractProduct(f64x2.mul(cosine, lower1), sine, upper1);
    const lower2 = v128.load(entry, ENTRY_BYTES + 32);
    v128.store(entry, addProduct(f64x2.mul(cosine, upper2), sine, lower2), 32);
    upper2 = subtractProduct(f64x2.mul(cosine, lower2), sine, upper2);
    const lower3 = v128.load(entry, ENTRY_BYTES + 48);
    v128.store(entry, addProduct(f64x2.mul(cosine, upper3), sine, lower3), 48);
    upper3 = subtractProduct(f64x2.mul(cosine, lower3), sine, upper3);
    entry += ENTRY_BYTES;
  }
  v128.store(entry, upper0, 0);
  v128.store(entry, upper1, 16);
  v128.store(entry, upper2, 32);
  v128.store(entry, upper3, 48);
}

/** Applies the reflections stored in the triangle to a panel, the latest first. */
export function undoReflections(triangle: usize, size: i32, panel: usize): void {
  for (let m = 2; m < size; m++) reflect(rowOf(triangle, m), m, panel);
}

/**
 * x ← x − τ(vᵀx)v for each vector x of the panel.
 *
 * Exported to keep it from being inlined: V8 moves to optimised code only at a call.
 */
export function reflect(v: usize, length: i32, panel: usize): void {
  const end = addressOf(v, length);
  let along0 = f64x2.splat(0);
  let along1 = along0;
  let along2 = along0;
  let along3 = along0;
  for (let at = v, entry = panel; at < end; at += 8, entry += ENTRY_BYTES) {
    const weight = v128.load64_splat(at);
    along0 = addProduct(along0, weight, v128.load(entry, 0));
    along1 = addProduct(along1, weight, v128.load(entry, 16));
    along2 = addProduct(along2, weight, v128.load(entry, 32));
    along3 = addProduct(along3, weight, v128.load(entry, 48));
  }
  const tau = v128.load64_splat(end);
  along0 = f64x2.mul(along0, tau);
  along1 = f64x2.mul(along1, tau);
  along2 = f64x2.mul(along2, tau);
  along3 = f64x2.mul(along3, tau);
  for (let at = v, entry = panel; at < end; at += 8, entry += ENTRY_BYTES) {
    const weight = v128.load64_splat(at);
    v128.store(entry, subtractProduct(v128.load(entry, 0), weight, along0), 0);
    v128.store(entry, subtractProduct(v128.load(entry, 16), weight, along1), 16);
    v128.store(entry, subtractProduct(v128.load(entry, 32), weight, along2), 32);
    v128.store(entry, subtractProduct(v128.load(entry, 48), weight, along3), 48);
  }
}

/** Copies one vector out of a panel, undoing the pivoting. Adding zero turns −0 into 0. */
export function extractVector(
  panel: usize,
  lane: i32,
  size: i32,
  order: usize,
  vector: usize,
): void {
  for (let i = 0; i < size; i++)
    set(vector, load<i32>(order + 4 * i), get(panel, i * WIDTH + lane) + 0);
}
