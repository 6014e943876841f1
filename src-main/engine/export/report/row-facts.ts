import type { Model } from '#shared/decompose/model';
import { ROW_USE } from '#shared/prepare/row-use';
import { axesWithin, type Colouring } from '#shared/protocol/colouring';
import type { Setup } from '#shared/protocol/setup';
import type { Analysis } from '#engine/fit/analysis';
import { gatherTexts } from '#engine/queries/gather/gather-rows';
import { findOutliers } from '#engine/queries/rows/find-outliers';
import { scorePoints } from '#engine/queries/rows/score-points';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Fewer than on screen, since every point lengthens the file. The extremes are added to them. */
const MOST_POINTS = 3000;
const MOST_NAMED = 30;
const MOST_OMITTED = 36;

interface Wanted {
  model: Model;
  setup: Setup;
  colouring: Colouring;
  nameLabel: number | null;
}

/** The rows that a report draws, and those that it names. */
export async function rowFacts(analysis: Analysis, wanted: Wanted, work: Work) {
  const [{ table }, { model, setup, colouring, nameLabel }] = [analysis, wanted];
  const textsOf = async (ascending: number[]) =>
    nameLabel === null ? [] : gatherTexts(table, ascending, nameLabel, work);
  async function named(rows: number[]) {
    const ascending = [...rows].sort((a, b) => a - b);
    const names = await textsOf(ascending);
    return rows.map((row) => ({ row, name: names[ascending.indexOf(row)] ?? '' }));
  }

  const axes = axesWithin(setup.figures.axes, model.basis.count);
  const points = await scorePoints(analysis, { model, ...axes, ...colouring }, work, MOST_POINTS);
  const few = table.rows > MOST_NAMED ? [] : await textsOf([...Array(table.rows).keys()]);
  const names = new Set(few).size === table.rows ? few : null;
  const { confidence } = setup;
  const outliers = await findOutliers(analysis, { model, confidence }, work, {
    mostDrawn: MOST_POINTS,
    listsAll: false,
  });
  const { worst } = outliers;
  const worstNames = await named(worst.map(({ row }) => row));
  return {
    omitted: {
      gaps: await named(await firstWithGaps(analysis, work)),
      leftOut: await named(firstLeftOut(analysis)),
    },
    scores: { points, axes, colourBy: colouring.shadeBy ?? colouring.colourBy, names },
    outliers,
    worst: worst.map((outlier, at) => ({ ...outlier, ...worstNames[at] })),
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
