// Each function overwrites the rows.
import { ROUNDING_UNITS } from './column-stats';
import compiled from './kernels/compiled/along-rows';
import { lazyKernel } from './kernels/kernel';
import { rowRange, type Matrix } from './matrix';

const rowsKernel =
  lazyKernel<Record<'standardise' | 'filter', (...given: number[]) => void>>(compiled);
/** Small enough to stay in the processor's cache. */
const PANEL_CELLS = 2048;
/** The kernels read and write up to this many cells past an end. */
const OVERRUN = 8;

/** Takes the rows through the kernel's memory, a panel at a time. `extra` is copied there first. */
function overPanels(
  matrix: Matrix,
  extra: Float64Array,
  run: (panel: number[], extra: number, spareRow: number) => void,
): void {
  const [kernel, { rows, columns }] = [rowsKernel(), matrix];
  const panelRows = Math.ceil(PANEL_CELLS / columns);
  const sizes = [panelRows * columns, panelRows * columns, extra.length, columns];
  const [source, target, held, spareRow] = kernel.reserve(
    ...sizes.map((cells) => (cells + OVERRUN) * 8),
  );
  kernel.doubles(held, extra.length).set(extra);
  for (let start = 0; start < rows; start += panelRows) {
    const panel = rowRange(matrix, start, Math.min(panelRows, rows - start));
    kernel.doubles(source, panel.values.length).set(panel.values);
    run([source, target, panel.rows, columns], held, spareRow);
    panel.values.set(kernel.doubles(target, panel.values.length));
  }
}

/** Each row less its mean, over its deviation. One that is flat but for rounding becomes NaN. */
export function standardiseRows(matrix: Matrix): void {
  overPanels(matrix, new Float64Array(0), (panel) =>
    rowsKernel().call.standardise(...panel, ROUNDING_UNITS * Number.EPSILON),
  );
}

/**
 * Column t of `weights` gives the result at a window's t-th place, and sums to `gain`. The ends of a
 * row use its first and last window, and every other place the middle of its own.
 */
export function filterRows(matrix: Matrix, weights: Matrix, gain: number): void {
  overPanels(matrix, weights.values, (panel, held, spareRow) =>
    rowsKernel().call.filter(...panel, held, weights.rows, gain, spareRow),
  );
}
