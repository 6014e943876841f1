import type { Holdout } from '#shared/prepare/row-use';
import type { ColumnSummary } from '#shared/table/column';
import type { Note } from '#shared/table/note';
import type { Role, RoleChoices } from '#shared/table/settings';

/** By name, not by index, so that choices outlive another reading of the file. */
export type RolesByName = Map<string, Role>;

export type Named = Pick<ColumnSummary, 'name' | 'role' | 'canBeFeature' | 'partOf' | 'levelNames'>;

/** The name of a list stands for its items. */
const answersTo = ({ name, partOf, levelNames = [] }: Named) =>
  [name, partOf, ...levelNames].filter((one) => one !== undefined);

export function canTake(column: Named, role: Role): boolean {
  return role !== 'feature' || column.canBeFeature;
}

function choiceFor(column: Named, chosen: RolesByName): Role | undefined {
  const role = answersTo(column)
    .map((name) => chosen.get(name))
    .find(Boolean);
  return role && canTake(column, role) ? role : undefined;
}

export function rolesOf(columns: Named[], chosen: RolesByName): Role[] {
  return columns.map((column) => choiceFor(column, chosen) ?? column.role);
}

export function choicesByIndex(columns: Named[], chosen: RolesByName): RoleChoices {
  const choices: RoleChoices = {};
  columns.forEach((column, index) => {
    const role = choiceFor(column, chosen);
    if (role) choices[index] = role;
  });
  return choices;
}

/** Null too where the table has no column of that name. */
export function holdoutByIndex(columns: Named[], holdout: Holdout<string> | null): Holdout | null {
  if (!holdout || 'share' in holdout) return holdout;
  const column = columns.findIndex((one) => answersTo(one).includes(holdout.column));
  return column < 0 ? null : { ...holdout, column };
}

/** A copy in which those of the columns that can take the role have it. */
export function withRole(chosen: RolesByName, columns: Named[], role: Role): RolesByName {
  const changed = new Map(chosen);
  for (const column of columns) if (canTake(column, role)) changed.set(column.name, role);
  return changed;
}

/** About the saved choices that name a column which the table does not have. */
export function goneColumnNotes(
  columns: Named[],
  { roles, holdout }: { roles: RolesByName; holdout: Holdout<string> | null },
): Note[] {
  const gone = new Set([
    ...roles.keys(),
    ...(holdout && 'column' in holdout ? [holdout.column] : []),
  ]);
  for (const name of columns.flatMap(answersTo)) gone.delete(name);
  const params = { count: gone.size, columns: [...gone] };
  return gone.size > 0 ? [{ code: 'projectColumnsGone', level: 'warning', params }] : [];
}
