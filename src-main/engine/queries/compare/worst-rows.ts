import { leadingComponents } from '#shared/decompose/model';
import { largestOf } from '#shared/numeric/largest';
import { sharedCopy } from '#shared/numeric/matrix';
import type { WorstRow } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analyse';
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
  const { table, selection, model } = analysis;
  const { mean, meanRemainder, scale, spectrum } = model;
  const asked = {
    selection,
    scaling: { mean, meanRemainder, scale },
    components: sharedCopy(leadingComponents(model, Math.max(...ks))),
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
  const total = spectrum.eigenvalues[0] / spectrum.explained[0];
  return worst.map((list, at) => {
    const usual = (spectrum.errorRatios[ks[at] - 1] * total * model.divisor) / model.rows;
    const isExact = ks[at] === spectrum.rank;
    return list.map(({ row, error }) => ({
      row,
      name: names[rows.indexOf(row)],
      times: isExact ? null : error / usual,
    }));
  });
}
