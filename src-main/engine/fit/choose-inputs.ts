import { ProblemError } from '#shared/messages/problem';
import { isConstant, pickStats } from '#shared/numeric/column-stats';
import { feedAsRead } from '#shared/prepare/feed';
import type { Preparation } from '#shared/prepare/preparation';
import { keptBy, sievesOf } from '#shared/prepare/stages';
import type { Assignment } from '#shared/table/columns/assign-roles';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { learnStages } from './learn-stages';
import { withGaps } from './row-needs';
import { statsOf } from './stats-of';

/** The columns before and after each sieve. A sieve sees every offered row, with its gaps. */
export async function sieveColumns(
  table: Table,
  { features, setAside }: Assignment,
  { preparation, uses }: { preparation: Preparation; uses: Uint8Array | null },
  work: Work,
) {
  const columns = [...features, ...setAside].sort((a, b) => a - b);
  const source = feedAsRead(columns, uses);
  const sieves = await learnStages(
    table,
    { source, inputs: namesOf(table, columns) },
    sievesOf(preparation),
    work,
  );
  return {
    sieved: [columns, ...sieves.map((_, at) => keptBy(sieves.slice(0, at + 1), columns))],
    notes: sieves.flatMap(({ notes = [] }) => notes),
  };
}

/** Of `all`, the columns that a pipeline reads, with their statistics, and those that a row needs. */
export async function chooseInputs(
  table: Table,
  { all, features }: { all: number[]; features: number[] },
  { mixes, uses }: { mixes: boolean; uses: Uint8Array | null },
  work: Work,
) {
  const isFeature = new Set(features);
  // The gaps of a constant cost no row, so what withheld rows hold must not decide whether it is one.
  const offered = withGaps(table, all).length > 0 ? uses : null;
  const stats = await statsOf(table, feedAsRead(all, offered), work);

  if (!mixes) {
    const needed = all.filter((column, at) => isFeature.has(column) && !isConstant(stats, at));
    if (needed.length === 0 && features.length > 0)
      throw new ProblemError('onlyConstantColumns', { columns: namesOf(table, features) });
    return { columns: all, needed, read: stats };
  }
  // A step along rows needs a constant column as much as any, and can do nothing with an empty one.
  const empty = all.filter((column, at) => isFeature.has(column) && stats.count[at] === 0);
  if (empty.length > 0)
    throw new ProblemError('emptyInFittedRows', { columns: namesOf(table, empty) });
  const filled = [...all.keys()].filter((at) => stats.count[at] > 0);
  const columns = filled.map((at) => all[at]);
  return { columns, needed: columns, read: pickStats(stats, filled) };
}
