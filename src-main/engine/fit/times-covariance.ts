import type { ColumnStats } from '#shared/numeric/column-stats';
import { addInto, dot, rowOf, sharedZeros, zeros, type Matrix } from '#shared/numeric/matrix';
import { inPanels, PANEL } from '#shared/numeric/scatter-times';
import type { Standardisation } from '#shared/prepare/scaling';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Each share of the rows sends back a whole block of vectors, so they are few. */
const SHARES = 8;

/** S·v for each row v, by a pass over held rows. `positions` are the features of S among theirs. */
export function timesCovariance(
  table: Table,
  { parts, stats }: { parts: Matrix[]; stats: ColumnStats },
  positions: number[],
  { mean, meanRemainder, scale, variance, rows, divisor }: Standardisation,
  work: Work,
) {
  const count = Math.min(SHARES, parts.length);
  const edge = (at: number) => Math.floor((at * parts.length) / count);
  const shares = Array.from({ length: count }, (_, at) => parts.slice(edge(at), edge(at + 1)));
  // Counts that are mostly 0 stay so, to be passed over. Their mean is small, and is taken out later.
  const centre = new Float64Array(stats.min.length);
  const rest = mean.map((value, i) => {
    const isSparse = stats.min[positions[i]] === 0 && (value / scale[i]) ** 2 <= variance[i];
    centre[positions[i]] = isSparse ? 0 : value;
    return (value - centre[positions[i]] + meanRemainder[i]) / scale[i];
  });

  return async (vectors: Matrix): Promise<Matrix> => {
    const { values: panels } = sharedZeros(Math.ceil(vectors.rows / PANEL) * PANEL, centre.length);
    const features = positions.length;
    for (let row = 0; row < vectors.rows; row++)
      for (let i = 0; i < features; i++)
        panels[inPanels(row, positions[i], centre.length)] =
          vectors.values[row * features + i] / scale[i];

    const sum = new Float64Array(panels.length);
    const inputFor = (share: Matrix[]) => ({ parts: share, centre, panels });
    const quiet = { ...work, report() {} };
    for await (const part of pass(table, quiet, 'solving', 'scatterTimes', shares, inputFor))
      addInto(sum, part);

    const products = zeros(vectors.rows, features);
    for (let row = 0; row < vectors.rows; row++) {
      const ofMean = rows * dot(rest, rowOf(vectors, row));
      for (let i = 0; i < features; i++) {
        const summed = sum[inPanels(row, positions[i], centre.length)] / scale[i];
        products.values[row * features + i] = (summed - rest[i] * ofMean) / divisor;
      }
    }
    return products;
  };
}
