import type { Matrix } from './matrix';
import { scratch } from './scratch';

/** Fewer neighbouring cells than this are copied sooner one by one. */
const SHORTEST_COPIED = 24;

/**
 * Makes a function that copies some columns of some rows, or of all. Column −1 is NaN. It reuses
 * its memory, so each result is valid until the next.
 */
export function picker() {
  const roomFor = scratch();
  return (source: Matrix, wanted: readonly number[], positions?: ArrayLike<number>): Matrix => {
    const [rows, width] = [positions?.length ?? source.rows, wanted.length];
    const [{ values }, target, columns] = [source, roomFor(rows * width), Int32Array.from(wanted)];
    const runs = runsIn(wanted);
    const isWhole =
      !positions && width === source.columns && wanted.every((column, at) => column === at);
    const hasLongRuns = width >= SHORTEST_COPIED * runs.length;
    if (isWhole) target.set(values);
    for (let row = 0; row < rows && !isWhole; row++) {
      const [start, end] = [(positions ? positions[row] : row) * source.columns, row * width];
      if (hasLongRuns)
        for (const { at, from, to } of runs)
          target.set(values.subarray(start + from, start + to), end + at);
      else pickCells(values, start, columns, target, end);
    }
    columns.forEach((column, i) => {
      for (let row = 0; column < 0 && row < rows; row++) target[row * width + i] = NaN;
    });
    return { rows, columns: width, values: target };
  };
}

/** Each stretch of neighbouring columns, and where it lies among the wanted ones. */
function runsIn(wanted: readonly number[]) {
  const runs: Record<'at' | 'from' | 'to', number>[] = [];
  wanted.forEach((column, at) => {
    const last = runs.at(-1);
    if (last?.to === column && wanted[at - 1] >= 0) last.to++;
    else if (column >= 0) runs.push({ at, from: column, to: column + 1 });
  });
  return runs;
}

/** Apart, so that the engine optimises it early. */
function pickCells(
  values: Float64Array,
  start: number,
  columns: Int32Array,
  target: Float64Array,
  end: number,
): void {
  for (let i = 0; i < columns.length; i++) target[end + i] = values[start + columns[i]];
}
