// Cells that nobody wants are only counted, sixteen bytes at a time.
import { SKIP } from './modes';

// Loaded from memory, since the engine would build a vector constant anew each time.
const STOPS = memory.data<u8>([10, 13, 34]);
const SPACES = memory.data<u8>([32]);

/** Where the cell after those that were leapt starts. */
export let leapEnd: usize = 0;
/** If so, the row is not empty. */
export let leaptContent = false;

/** A bit for each line end and quote. */
export function stopsIn(bytes: v128): i32 {
  const lineEnds = v128.or(
    i8x16.eq(bytes, v128.load8_splat(STOPS, 0)),
    i8x16.eq(bytes, v128.load8_splat(STOPS, 1)),
  );
  return i8x16.bitmask(v128.or(lineEnds, i8x16.eq(bytes, v128.load8_splat(STOPS, 2))));
}

/** Leaps up to `most` skipped cells that a separator ends, until a quote. Returns how many. */
export function leapCells(start: usize, modes: usize, most: usize, separator: u32): usize {
  const separators = i8x16.splat(<i8>separator);
  let leapt: usize = 0;
  let content = 0;
  leapEnd = start;
  for (let at = start, stops = 0; stops == 0; at += 16) {
    const bytes = v128.load(at);
    stops = stopsIn(bytes);
    // Without a stop, every bit is set.
    const before = (stops & -stops) - 1;
    let ends = i8x16.bitmask(i8x16.eq(bytes, separators)) & before;
    content |= i8x16.bitmask(i8x16.gt_u(bytes, v128.load8_splat(SPACES))) & before & ~ends;
    const allowed = <u32>min(most - leapt, <usize>skippedAt(modes + leapt));
    const isLast = <u32>popcnt(ends) >= allowed;
    while (<u32>popcnt(ends) > allowed) ends ^= 1 << (31 - clz(ends));
    leapt += popcnt(ends);
    leapEnd = ends == 0 ? leapEnd : at + 32 - clz(ends);
    if (isLast) break;
  }
  leaptContent = content != 0;
  return leapt;
}

/** How many of the next sixteen columns are skipped, before one that is not. */
function skippedAt(modes: usize): i32 {
  return ctz(~i8x16.bitmask(i8x16.eq(v128.load(modes), i8x16.splat(<i8>SKIP))));
}
