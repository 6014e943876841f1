import { bestNameLabel } from '../../../src-shared/figures/rows/name-rows';
import { firstInOrder, WORST_FIRST } from '../../../src-shared/pca/outliers';
import { ROW_USE } from '../../../src-shared/pca/row-use';
import type { Setup } from '../../../src-shared/setup';
import type { Analysis } from '../fit/analyse';
import { checkColumns } from '../rows/checks';
import { findOutliers } from '../rows/find-outliers';
import { gatherCells, gatherTexts } from '../views/gather-rows';
import { scorePoints } from '../views/score-points';
import type { Work } from '../work';

/** Fewer than on screen, since every point lengthens the file. The extremes are added to them. */
const MOST_POINTS = 3000;
const MOST_NAMED = 30;
const MOST_LISTED = 15;
const MOST_LEFT_OUT = 50;

export interface Colouring {
  colourBy: number | null;
  shadeBy: number | null;
}

/** On the first two of the `count` components that there are scores on. */
export async function scoreFacts(
  analysis: Analysis,
  { k, setup, count, colouring }: { k: number; setup: Setup; count: number; colouring: Colouring },
  work: Work,
) {
  const { colourBy, shadeBy } = colouring;
  checkColumns(analysis, [colourBy, shadeBy]);
  const axes = { x: 0, y: Math.min(1, count - 1) };
  const question = { ...axes, ...colouring, k, scores: setup.scores, rotation: setup.rotation };
  const points = await scorePoints(analysis, question, work, MOST_POINTS);
  return { points, axes, colourBy: shadeBy ?? colourBy, names: await namesOfFew(analysis, work) };
}

async function namesOfFew({ table, labels }: Analysis, work: Work): Promise<string[] | null> {
  if (table.rows > MOST_NAMED || labels.length === 0) return null;
  const rows = Array.from({ length: table.rows }, (_, row) => row);
  const names = await gatherTexts(table, rows, labels[0], work);
  return new Set(names).size === names.length ? names : null;
}

export async function outlierFacts(
  analysis: Analysis,
  { groupLabel, ...question }: { k: number; confidence: number; groupLabel: number | null },
  work: Work,
) {
  const outliers = await findOutliers(analysis, question, work, MOST_POINTS);
  const listed = firstInOrder(outliers.listed, WORST_FIRST).slice(0, MOST_LISTED);
  const nameColumn = bestNameLabel(analysis.labels, groupLabel);
  const rows = listed.map(({ row }) => row).sort((a, b) => a - b);
  const columns = nameColumn === undefined ? [] : [nameColumn];
  const cells = await gatherCells(analysis.table, rows, columns, work);
  const worst = listed.map((each) => ({ ...each, name: cells[rows.indexOf(each.row)][0] ?? '' }));
  return { outliers, worst, nameColumn };
}

export function firstLeftOut({ selection: { uses } }: Analysis): number[] {
  const rows: number[] = [];
  for (let row = 0; uses && row < uses.length && rows.length < MOST_LEFT_OUT; row++)
    if (uses[row] === ROW_USE.leftOut) rows.push(row);
  return rows;
}
