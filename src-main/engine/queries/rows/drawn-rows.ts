import { rowsToDraw } from '#shared/diagnose/scores/pick-points';
import type { Payload } from '#shared/protocol/contract';
import type { DrawnRows } from '#shared/protocol/questions/reduce';
import { groupsOf } from '#shared/table/columns/groups';
import type { Analysis } from '#engine/fit/analyse';
import { byBlock, gatherRows, gatherTexts } from '#engine/queries/gather/gather-rows';
import type { Work } from '#engine/runtime/work';

type Colouring = Pick<Payload<'scorePoints'>, 'colourBy' | 'shadeBy'>;

/** The rows of a fit, or of another table that its model is applied to. */
export type Plotted = Pick<Analysis, 'table' | 'selection' | 'model'> &
  (Pick<Analysis, 'withheld'> | { rowsScored: number });

/** The rows that a plot of about `most` points starts from, before the extremes are added. */
export function sampleByBlock(plotted: Plotted, most?: number) {
  const { table, model, selection } = plotted;
  const scored =
    'rowsScored' in plotted
      ? plotted.rowsScored
      : model.rows + plotted.withheld.heldOut + plotted.withheld.leftOut;
  return byBlock(table, rowsToDraw(table.rows, scored, selection.uses, most));
}

export async function drawnRows(
  analysis: Plotted,
  { rows, total }: { rows: number[]; total: number },
  { colourBy, shadeBy = null }: Colouring,
  work: Work,
): Promise<DrawnRows> {
  const { table, selection } = analysis;
  const { uses } = selection;
  return {
    rows: Float64Array.from(rows),
    uses: uses && Uint8Array.from(rows, (row) => uses[row]),
    total,
    groups: colourBy === null ? null : groupsOf(await gatherTexts(table, rows, colourBy, work)),
    ...(shadeBy !== null && { shades: await shadesOf(analysis, rows, shadeBy, work) }),
  };
}

async function shadesOf(analysis: Plotted, rows: number[], column: number, work: Work) {
  const selection = { columns: [column], log: false, fill: null, required: [column], uses: null };
  const { values } = await gatherRows({ ...analysis, selection }, rows, work);
  return { name: analysis.table.columns[column].name, values };
}
