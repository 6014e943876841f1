import { solveLeading } from '#shared/decompose/leading';
import { hasWholeSpectrum, mostLeading } from '#shared/decompose/route';
import { sumOf, zeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { holdRows } from './hold-rows';
import type { Measures } from './measures';
import { timesCovariance } from './times-covariance';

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
  return {
    ...held,
    route: 'leading',
    async decompose(positions, standardisation, wanted, solving) {
      const covariance = {
        features: positions.length,
        length: Math.min(standardisation.rows - 1, positions.length),
        totalVariance: sumOf(standardisation.variance),
        times: timesCovariance(table, held, positions, standardisation, solving),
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
