import { isConstant } from '#shared/numeric/column-stats';
import { pickValues, zeros } from '#shared/numeric/matrix';
import { withConstants } from '#shared/prepare/constants';
import { asRebuilt, type Feed } from '#shared/prepare/feed';
import type { Pipeline } from '#shared/prepare/pipeline';
import { runStages, splitByUndoing } from '#shared/prepare/stages';
import type { Note } from '#shared/table/note';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { statsOf } from './stats-of';

/**
 * Finds the constants that this table's rows depart from. Without scaling, that counts in a row's
 * error. Under a scaling they have no scale, so there is only the warning.
 */
export async function departuresFrom(
  { constants, features, stages, preparation }: Pipeline,
  table: Table,
  feed: Feed,
  work: Work,
): Promise<{ counted?: Feed['counted']; notes: Note[] }> {
  if (constants.length === 0) return { notes: [] };
  const { min, max } = await statsOf(table, asRebuilt(feed), work);
  const departed = constants.filter(({ position, value }) => {
    if (value === null) return false;
    const range = { min: [Math.min(min[position], value)], max: [Math.max(max[position], value)] };
    return !isConstant(range, 0);
  });
  if (departed.length === 0) return { notes: [] };

  const outputs = departed.map(({ position }) => position);
  const row = withConstants(zeros(1, features.length), constants);
  const values = pickValues(runStages(splitByUndoing(stages).undone, row).values, outputs);
  const counts = preparation.scale === 'none' && values.every(Number.isFinite);
  const columns = departed.map(({ name }) => name);
  const params = { count: columns.length, columns, effect: counts ? 'counted' : preparation.scale };
  return {
    counted: counts ? { outputs, values } : undefined,
    notes: [{ code: 'constantVaries', level: 'warning', params }],
  };
}
