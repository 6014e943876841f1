import { ProblemError } from '#shared/messages/problem';
import type { Setup } from '#shared/protocol/setup';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Role } from '#shared/table/settings';
import type { Table } from '#engine/runtime/table';
import type { PreparationFlags } from './flags-by-command';

/** Lays the flags that name columns over a setup, with the names as the table spells them. */
export function withColumnFlags(setup: Setup, flags: PreparationFlags, { columns }: Table): Setup {
  const { features, exclude = [], ignore = [], holdout } = flags;
  const names = columns.map(({ name }) => name);
  const spelt = (typed: string[]) =>
    findColumns(typed, names).map((column, at) => {
      if (column === undefined)
        throw new ProblemError('unknownColumn', { column: typed[at], columns: names });
      return names[column];
    });

  const chosen = new Map<string, Role>();
  const lists: [Role, string[]][] = [
    ['feature', features ?? []],
    ['label', exclude],
    ['ignored', ignore],
  ];
  for (const [role, listed] of lists) {
    for (const column of spelt(listed)) {
      if ((chosen.get(column) ?? role) !== role)
        throw new ProblemError('columnNamedTwice', { column });
      chosen.set(column, role);
    }
  }
  // A setup passes over a role that no longer fits, but a flag that asks for one is refused.
  const words = columns.find(
    (column) =>
      chosen.get(column.name) === 'feature' && column.content === 'text' && !column.canBeFeature,
  );
  if (words) throw new ProblemError('notNumeric', { column: words.name });
  if (features) for (const name of names) if (!chosen.has(name)) chosen.set(name, 'label');

  return {
    ...setup,
    roles: new Map([...setup.roles, ...chosen]),
    holdout:
      holdout && 'column' in holdout
        ? { ...holdout, column: spelt([holdout.column])[0] }
        : (holdout ?? setup.holdout),
  };
}
