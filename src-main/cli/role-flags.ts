import type { Holdout } from '../../src-shared/pca/row-use';
import { ProblemError } from '../../src-shared/problem';
import { tidyName } from '../../src-shared/table/layout/column-names';
import type { Role, RoleChoices } from '../../src-shared/table/settings';
import type { Table } from '../engine/table';
import type { PreparationFlags, TableFlags } from './flags';

export function roleChoicesOf(
  { features, exclude = [], ignore = [] }: TableFlags,
  table: Table,
): RoleChoices {
  const names = table.columns.map(({ name }) => name);
  const find = columnFinder(names);
  const choices: RoleChoices = {};
  const lists: [Role, string[]][] = [
    ['feature', features ?? []],
    ['label', exclude],
    ['ignored', ignore],
  ];
  for (const [role, listed] of lists) {
    for (const column of listed.map(find)) {
      if (column in choices && choices[column] !== role)
        throw new ProblemError('columnNamedTwice', { column: names[column] });
      choices[column] = role;
    }
  }
  if (features) for (const column of names.keys()) choices[column] ??= 'label';
  return choices;
}

export function holdoutOf({ holdout }: PreparationFlags, { columns }: Table): Holdout | null {
  if (!holdout || 'share' in holdout) return holdout ?? null;
  return { ...holdout, column: columnFinder(columns.map(({ name }) => name))(holdout.column) };
}

/** Letter case matters only where it tells two columns apart. */
function columnFinder(names: string[]): (typed: string) => number {
  let exact: Map<string, number> | undefined;
  return (typed) => {
    exact ??= new Map(names.map((name, column) => [name, column]));
    const name = tidyName(typed);
    const column = exact.get(name);
    if (column !== undefined) return column;
    const alike = [...names.keys()].filter(
      (other) => names[other].toLowerCase() === name.toLowerCase(),
    );
    if (alike.length === 1) return alike[0];
    throw new ProblemError('unknownColumn', { column: typed, columns: names });
  };
}
