import { rowsToDraw } from '#shared/diagnose/scores/pick-points';
import type { DrawnRows } from '#shared/protocol/questions/reduce';
import { groupsOf } from '#shared/table/columns/groups';
import { isApplied, type Projected } from '#engine/fit/analysis';
import { errorOfNewRows } from '#engine/fit/error-of-rows';
import type { Asked } from '#engine/queries/gather/answerer';
import { byBlock, gatherTexts } from '#engine/queries/gather/gather-rows';
import { labelScale } from '#engine/queries/gather/read-label';
import type { Work } from '#engine/runtime/work';

/** The rows that a plot of about `most` points starts from, before the extremes are added. */
export async function sampleByBlock(subject: Projected, work: Work, most?: number) {
  const { table, feed, fit, withheld } = subject;
  const scored = isApplied(subject)
    ? ((await errorOfNewRows(subject, work))?.rows ?? 0)
    : fit.pipeline.rows + withheld.heldOut + withheld.leftOut;
  return byBlock(table, rowsToDraw(table.rows, scored, feed.uses, most));
}

export async function drawnRows(
  analysis: Projected,
  { rows, total }: { rows: number[]; total: number },
  { colourBy, shadeBy = null }: Pick<Asked<'scorePoints'>, 'colourBy' | 'shadeBy'>,
  work: Work,
): Promise<DrawnRows> {
  const { table, feed } = analysis;
  const { uses } = feed;
  return {
    rows: Float64Array.from(rows),
    uses: uses && Uint8Array.from(rows, (row) => uses[row]),
    total,
    groups:
      colourBy === null
        ? null
        : {
            label: table.columns[colourBy].name,
            ...groupsOf(await gatherTexts(table, rows, colourBy, work)),
          },
    ...(shadeBy !== null && { shades: await labelScale(table, { rows, column: shadeBy }, work) }),
  };
}
