import { solveLeading } from '#shared/decompose/leading';
import { hasWholeSpectrum, mostLeading } from '#shared/decompose/route';
import { addInto, rowOf, sharedZeros, sumOf, zeros, type Matrix } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import type { Standardisation } from '#shared/prepare/scaling';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { holdRows } from './hold-rows';
import type { Measures } from './measures';

/** Each share of the rows sends back a whole block of vectors, so they are few. */
const SHARES = 8;

/** Thrown where a threshold takes so many components that the whole spectrum is found sooner. */
export class WholeIsSooner extends Error {}

/** Holds the rows that are used, and multiplies by them again and again. */
export async function measureLeading(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
): Promise<Measures> {
  const held = await holdRows(table, feed, names, work);
  const size = Math.ceil(held.parts.length / SHARES);
  const shares = Array.from({ length: Math.ceil(held.parts.length / size) }, (_, at) =>
    held.parts.slice(at * size, (at + 1) * size),
  );

  /** S·v, with the scaling moved from the rows to v, and 0 for the features that are not used. */
  function timesCovariance(positions: number[], from: Standardisation, solving: Work) {
    const { mean, scale, divisor } = from;
    const centre = new Float64Array(names.length);
    positions.forEach((position, i) => (centre[position] = mean[i]));
    return async (vectors: Matrix) => {
      const weights = sharedZeros(vectors.rows, names.length);
      for (let row = 0; row < vectors.rows; row++) {
        const [vector, weight] = [rowOf(vectors, row), rowOf(weights, row)];
        positions.forEach((position, i) => (weight[position] = vector[i] / scale[i]));
      }
      const sum = zeros(weights.rows, weights.columns);
      const quiet = { ...solving, report() {} };
      const inputFor = (parts: Matrix[]) => ({ parts, centre, weights });
      for await (const part of pass(table, quiet, 'solving', 'scatterTimes', shares, inputFor))
        addInto(sum.values, part.values);
      const products = zeros(vectors.rows, vectors.columns);
      for (let row = 0; row < vectors.rows; row++) {
        const [summed, product] = [rowOf(sum, row), rowOf(products, row)];
        positions.forEach((position, i) => (product[i] = summed[position] / scale[i] / divisor));
      }
      return products;
    };
  }

  return {
    ...held,
    route: 'leading',
    async decompose(positions, standardisation, wanted, solving) {
      const covariance = {
        features: positions.length,
        length: Math.min(standardisation.rows - 1, positions.length),
        totalVariance: sumOf(standardisation.variance),
        times: timesCovariance(positions, standardisation, solving),
      };
      const isWhole = hasWholeSpectrum(table.rows, names.length);
      const most = mostLeading(table.rows, names.length);
      let reached = 0;
      const report = (share: number) =>
        solving.report('solving', (reached = Math.max(reached, share)));
      const isBeyond = 'k' in wanted ? wanted.k > most : wanted.variance >= 1;
      let found =
        isBeyond && !isWhole ? null : await solveLeading(covariance, wanted, most, report);
      if (!isWhole) found ??= await solveLeading(covariance, { k: most }, most, report);
      if (!found) throw new WholeIsSooner();
      return { ...found, unresolved: zeros(0, positions.length) };
    },
  };
}
