import compiled from './kernels/compiled/scatter-times';
import { lazyKernel } from './kernels/kernel';
import { rowRange, type Matrix } from './matrix';

/** How many vectors are multiplied side by side. */
export const PANEL = 12;
/** The rows that are handed to the kernel at once stay in the processor's cache. */
const RUN_CELLS = 8192;
const [BYTES, LIST_BYTES] = [Float64Array.BYTES_PER_ELEMENT, 24];

const scatterKernel = lazyKernel<{ addRows(...numbers: number[]): void }>(compiled);

/** Where the entry of a vector for a column lies, among panels of vectors with this many columns. */
export const inPanels = (vector: number, column: number, columns: number): number =>
  (Math.floor(vector / PANEL) * columns + column) * PANEL + (vector % PANEL);

/** DᵀD times each vector of the panels, D being the rows of the parts less `centre`. */
export function scatterTimes(parts: Matrix[], centre: Float64Array, panels: Float64Array) {
  const columns = centre.length;
  const runRows = 2 * Math.ceil(RUN_CELLS / columns / 2);
  const kernel = scatterKernel();
  const [run, centreAt, list, weights, sums] = kernel.reserve(
    runRows * columns * BYTES,
    columns * BYTES,
    columns * LIST_BYTES,
    panels.length * BYTES,
    panels.length * BYTES,
  );
  kernel.doubles(centreAt, columns).set(centre);
  kernel.doubles(weights, panels.length).set(panels);
  const [rows, sum] = [kernel.doubles(run, runRows * columns), kernel.doubles(sums, panels.length)];
  sum.fill(0);
  for (const part of parts) {
    for (let start = 0; start < part.rows; start += runRows) {
      const count = Math.min(runRows, part.rows - start);
      rows.set(rowRange(part, start, count).values);
      // A lone row is paired with the centre, which adds nothing.
      if (count % 2 === 1) rows.set(centre, count * columns);
      const [even, panelCount] = [count + (count % 2), panels.length / columns / PANEL];
      kernel.call.addRows(run, even, columns, centreAt, list, weights, sums, panelCount);
    }
  }
  return sum.slice();
}
