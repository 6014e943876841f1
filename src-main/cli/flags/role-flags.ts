import { ProblemError } from '#shared/messages/problem';
import type { Holdout } from '#shared/prepare/row-use';
import { commandText } from '#shared/protocol/command-text';
import { listFlag } from '#shared/protocol/parts/flag';
import type { Setup } from '#shared/protocol/setup';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Role } from '#shared/table/settings';
import type { Table } from '#engine/runtime/table';

export interface RoleFlags {
  features?: string[];
  exclude?: string[];
  ignore?: string[];
}

export type ColumnFlags = RoleFlags & { holdout?: Holdout<string> };

/** Lays the flags that name columns over a setup, with the names as the table spells them. */
export function withColumnFlags(setup: Setup, flags: ColumnFlags, table: Table): Setup {
  const { columns } = table;
  const { features, holdout } = flags;
  const [exclude, ignore] = [flags.exclude, flags.ignore].map((typed = []) =>
    stillThere(typed, table),
  );
  const names = columns.map(({ name }) => name);
  // The name of a list stands for its items.
  const known = [...new Set([...names, ...columns.flatMap(({ partOf }) => partOf ?? [])])];
  const spelt = (typed: string[]) =>
    findColumns(typed, known).map((column, at) => {
      if (column === undefined)
        throw new ProblemError('unknownColumn', { column: typed[at], columns: names });
      return known[column];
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
  for (const { name, partOf = name } of features ? columns : [])
    if (!chosen.has(name) && !chosen.has(partOf)) chosen.set(name, 'label');

  return {
    ...setup,
    roles: new Map([...setup.roles, ...chosen]),
    holdout:
      holdout && 'column' in holdout
        ? { ...holdout, column: spelt([holdout.column])[0] }
        : (holdout ?? setup.holdout),
  };
}

/** A column of the file that reshaping left out needs no role. One that it took in can have none. */
function stillThere(typed: string[], { columns, file }: Table): string[] {
  if (!file) return typed;
  const inTable = findColumns(
    typed,
    columns.map(({ name }) => name),
  );
  const own = findColumns(typed, file.columns).map((column, at) =>
    column === undefined || inTable[at] !== undefined ? undefined : file.columns[column],
  );
  const taken = own.flatMap((name) =>
    name === undefined || file.annotations.includes(name) ? [] : name,
  );
  if (taken.length === 0) return typed.filter((_, at) => own[at] === undefined);
  const words = listFlag('--annotations', [...file.annotations, ...taken]);
  const flags = commandText(words, 'posix').replace(/^scree /, '');
  throw new ProblemError('columnOfFile', { count: taken.length, columns: taken, flags });
}
