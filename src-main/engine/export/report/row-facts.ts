import type { Model } from '#shared/decompose/model';
import { firstInOrder, WORST_FIRST } from '#shared/diagnose/outliers/outliers';
import { ROW_USE } from '#shared/prepare/row-use';
import { axesWithin, type Axes, type Colouring } from '#shared/protocol/colouring';
import type { Analysis } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { gatherTexts } from '#engine/queries/gather/gather-rows';
import { nameLabelOf } from '#engine/queries/gather/name-label';
import { findOutliers } from '#engine/queries/rows/find-outliers';
import { scorePoints } from '#engine/queries/rows/score-points';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Fewer than on screen, since every point lengthens the file. The extremes are added to them. */
const MOST_POINTS = 3000;
const MOST_NAMED = 30;
const MOST_LISTED = 15;
const MOST_OMITTED = 36;

export async function scoreFacts(
  analysis: Analysis,
  { model, colouring, ...chosen }: { model: Model; axes: Axes; colouring: Colouring },
  work: Work,
) {
  const { colourBy, shadeBy } = colouring;
  const axes = axesWithin(chosen.axes, model.basis.count);
  const question = { model, ...axes, ...colouring };
  const points = await scorePoints(analysis, question, work, MOST_POINTS);
  return { points, axes, colourBy: shadeBy ?? colourBy, names: await namesOfFew(analysis, work) };
}

async function namesOfFew(analysis: Analysis, work: Work): Promise<string[] | null> {
  const [{ table }, label] = [analysis, nameLabelOf(analysis)];
  if (table.rows > MOST_NAMED || label === null) return null;
  const rows = Array.from({ length: table.rows }, (_, row) => row);
  const names = await gatherTexts(table, rows, label, work);
  return new Set(names).size === names.length ? names : null;
}

export async function outlierFacts(analysis: Analysis, question: Asked<'outliers'>, work: Work) {
  const outliers = await findOutliers(analysis, question, work, MOST_POINTS);
  const listed = firstInOrder(outliers.listed, WORST_FIRST).slice(0, MOST_LISTED);
  return { outliers, worst: await named(analysis, listed, work) };
}

/** Gives each row its name. */
async function named<Row extends { row: number }>(analysis: Analysis, listed: Row[], work: Work) {
  const label = nameLabelOf(analysis);
  const rows = listed.map(({ row }) => row).sort((a, b) => a - b);
  const names = label === null ? [] : await gatherTexts(analysis.table, rows, label, work);
  return listed.map((each) => ({ ...each, name: names[rows.indexOf(each.row)] ?? '' }));
}

export async function omittedRows(analysis: Analysis, work: Work) {
  const withNames = (rows: number[]) =>
    named(
      analysis,
      rows.map((row) => ({ row })),
      work,
    );
  return {
    gaps: await withNames(await firstWithGaps(analysis, work)),
    leftOut: await withNames(firstLeftOut(analysis)),
  };
}

function firstLeftOut({ feed: { uses } }: Analysis): number[] {
  const rows: number[] = [];
  for (let row = 0; uses && row < uses.length && rows.length < MOST_OMITTED; row++)
    if (uses[row] === ROW_USE.leftOut) rows.push(row);
  return rows;
}

/** The rows that were offered to the fit, and are not among those that it took. */
async function firstWithGaps({ table, feed, fit, withheld }: Analysis, work: Work) {
  const count = table.rows - fit.pipeline.rows - withheld.heldOut - withheld.leftOut;
  const wanted = Math.min(count, MOST_OMITTED);
  const rows: number[] = [];
  if (wanted === 0) return rows;
  let row = 0;
  const passOverTo = (end: number) => {
    for (; row < end && rows.length < wanted; row++)
      if ((feed.uses?.[row] ?? ROW_USE.fitted) === ROW_USE.fitted) rows.push(row);
    row = end + 1;
  };
  for await (const fitted of overBlocks(table, work, 'measuring', 'fittedPositions', {
    feed,
  })) {
    fitted.forEach(passOverTo);
    if (rows.length === wanted) break;
  }
  passOverTo(table.rows);
  return rows;
}
