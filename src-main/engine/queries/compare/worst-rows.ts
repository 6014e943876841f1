import { leadingComponents } from '#shared/decompose/fit';
import { rankOf } from '#shared/decompose/spectrum';
import { largestOf } from '#shared/numeric/largest';
import { sharedCopy } from '#shared/numeric/matrix';
import type { WorstRow } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analysis';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { namesOfRows } from './row-names';

const LISTED = 10;

/** For each of the ascending `ks`, among all the rows that have scores. None where all are exact. */
export async function worstRows(
  analysis: Analysis,
  ks: readonly number[],
  work: Work,
): Promise<WorstRow[][]> {
  const { table, feed, fit } = analysis;
  const [{ mean, meanRemainder, scale, divisor, rows: fitted }, spectrum] = [
    fit.pipeline,
    fit.decomposition,
  ];
  const asked = {
    feed,
    scaling: { mean, meanRemainder, scale },
    components: sharedCopy(leadingComponents(fit, Math.max(...ks))),
    ks,
    count: LISTED,
  };
  let worst = ks.map((): { row: number; error: number }[] => []);
  for await (const found of overBlocks(table, work, 'measuring', 'worstRows', asked)) {
    worst = worst.map((earlier, at) => {
      const both = [...earlier, ...found[at]];
      const errors = both.map(({ error }) => error);
      return largestOf(errors, LISTED).map((place) => both[place]);
    });
  }

  const rows = [...new Set(worst.flat().map(({ row }) => row))].sort((a, b) => a - b);
  const names = await namesOfRows(analysis, rows, work);
  return worst.map((list, at) => {
    const usual = (spectrum.errorRatios[ks[at] - 1] * spectrum.totalVariance * divisor) / fitted;
    const isExact = ks[at] === rankOf(spectrum);
    return list.map(({ row, error }) => ({
      row,
      name: names[rows.indexOf(row)],
      times: isExact ? null : error / usual,
    }));
  });
}
