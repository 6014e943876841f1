import { dealStrata } from '#shared/diagnose/outcome/deal-strata';
import { unfit } from '#shared/diagnose/outcome/judge-outcome';
import type { OutcomeChoice } from '#shared/diagnose/outcome/outcome-curve';
import { costOf, MOST_COST } from '#shared/diagnose/rules/cost';
import { pickValues } from '#shared/numeric/matrix';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import { ROW_USE } from '#shared/prepare/row-use';
import type { Analysis } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { namesIn, readOutcome } from './read-outcome';

const MOST = { rows: 20_000, cells: 3e7 };

function mostRows(offered: number, features: number): number {
  let rows = Math.min(offered, MOST.rows, Math.floor(MOST.cells / features));
  while (costOf('crossValidation', { rows, features }) > MOST_COST) rows = Math.floor(0.9 * rows);
  return rows;
}

/**
 * The rows on offer to the fit, with the outcome and the fold of each. Of too many, a sample of those
 * that have an outcome. No step or scaling bears on it, so that preparations share their folds.
 */
export async function dealRows(analysis: Analysis, choice: OutcomeChoice, work: Work) {
  const { table, labels, feed, fit, seed, sieved } = analysis;
  const { foldBy } = choice;
  const labelNamed = (name: string | null) => labels.find((at) => table.columns[at].name === name);
  const [column, groupColumn] = [labelNamed(choice.column), labelNamed(foldBy)];
  if (column === undefined) return unfit('notLabel');
  if (foldBy !== null && groupColumn === undefined) return unfit('notLabel', { column: foldBy });
  if (fit.pipeline.categories.some((each) => each.column === choice.column))
    return unfit('isCategory');
  const { content, reason } = table.columns[column];
  if (choice.kind === 'number' && content === 'text') return unfit('notNumbers');
  if (!choice.kind && (reason === 'identifier' || reason === 'rowNumber'))
    return unfit('identifier');

  const offered: number[] = [];
  for (let row = 0; row < table.rows; row++)
    if (!feed.uses || feed.uses[row] === ROW_USE.fitted) offered.push(row);
  const { kind, values } = await readOutcome(table, offered, { ...choice, column }, work);
  // A step may drop features, and a category makes a label of one, but neither changes this sum.
  const most = mostRows(offered.length, sieved[0].length + labels.length);
  const pool = [...offered.keys()].filter(
    (at) => most === offered.length || !Number.isNaN(values[at]),
  );
  const drawn = Array.from(drawPositions(pool.length, most, seededRandom(seed)), (at) => pool[at]);

  const [positions, outcomes] = [drawn.map((at) => offered[at]), pickValues(values, drawn)];
  const groups =
    groupColumn === undefined ? null : await namesIn(table, positions, groupColumn, work);
  const strata = Array.from(outcomes, (value) =>
    Number.isNaN(value) ? -1 : kind === 'classes' ? value : 0,
  );
  const sampledFrom = most < pool.length ? pool.length : null;
  return { kind, positions, outcomes, folds: dealStrata(strata, groups, seed), sampledFrom };
}
