import type { Holdout } from '../../src-shared/pca/row-use';
import type { ColumnSummary } from '../../src-shared/replies';
import type { Role, RoleChoices } from '../../src-shared/table/settings';

/** By name, not by index, so that choices outlive another reading of the file. */
export type RolesByName = ReadonlyMap<string, Role>;

export function canTake(column: ColumnSummary, role: Role): boolean {
  return role !== 'feature' || column.canBeFeature;
}

function choiceFor(column: ColumnSummary, chosen: RolesByName): Role | undefined {
  const role = chosen.get(column.name);
  return role && canTake(column, role) ? role : undefined;
}

export function rolesOf(columns: ColumnSummary[], chosen: RolesByName): Role[] {
  return columns.map((column) => choiceFor(column, chosen) ?? column.role);
}

export function choicesByIndex(columns: ColumnSummary[], chosen: RolesByName): RoleChoices {
  const choices: RoleChoices = {};
  columns.forEach((column, index) => {
    const role = choiceFor(column, chosen);
    if (role) choices[index] = role;
  });
  return choices;
}

/** Null too where the table has no column of that name. */
export function holdoutByIndex(
  columns: ColumnSummary[],
  holdout: Holdout<string> | null,
): Holdout | null {
  if (!holdout || 'share' in holdout) return holdout;
  const column = columns.findIndex(({ name }) => name === holdout.column);
  return column < 0 ? null : { ...holdout, column };
}

/** A copy in which those of the columns that can take the role have it. */
export function withRole(chosen: RolesByName, columns: ColumnSummary[], role: Role): RolesByName {
  const changed = new Map(chosen);
  for (const column of columns) if (canTake(column, role)) changed.set(column.name, role);
  return changed;
}
