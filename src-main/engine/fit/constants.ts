import type { Preparation } from '#shared/decompose/settings';
import { isConstant } from '#shared/numeric/column-stats';
import { inTableOrder, type Constant } from '#shared/prepare/constants';
import type { Selection } from '#shared/prepare/feed';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Note } from '#shared/table/note';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Measures } from './measures';

/** The value of each column that is set aside, in its own units. */
export function constantsOf(
  table: Table,
  features: number[],
  setAside: number[],
  { selection, stats }: Measures,
): Constant[] {
  const { numbers } = table.profile;
  const measured = new Map(selection.columns.map((column, at) => [column, at]));
  const valueOf = (column: number) => {
    if (isConstant(numbers, column)) return numbers.min[column];
    // It varies only in rows that were not fitted.
    const value = stats.min[measured.get(column) ?? -1];
    return selection.log ? Math.expm1(value) : value;
  };
  const isSetAside = new Set(setAside);
  return inTableOrder(features, setAside).flatMap((column, position) => {
    if (!isSetAside.has(column)) return [];
    const value = valueOf(column);
    return {
      name: table.columns[column].name,
      position,
      value: Number.isFinite(value) ? value : null,
    };
  });
}

/**
 * Finds the constants that this table's columns depart from. Without scaling, that counts in a
 * row's error. Under a scaling they have no scale, so there is only the warning.
 */
export function departuresFrom(
  constants: Constant[],
  table: Table,
  { scale, log }: Preparation,
): { counted: Selection['constants']; notes: Note[] } {
  const { min, max } = table.profile.numbers;
  const found = findColumns(
    constants.map(({ name }) => name),
    table.columns.map(({ name }) => name),
  );
  const departed = constants.flatMap(({ value }, at) => {
    const column = found[at];
    if (column === undefined || value === null) return [];
    const range = { min: [Math.min(min[column], value)], max: [Math.max(max[column], value)] };
    return isConstant(range, 0) ? [] : { column, value: log ? Math.log1p(value) : value };
  });
  if (departed.length === 0) return { counted: undefined, notes: [] };
  const columns = departed.map(({ column }) => column);
  const values = Float64Array.from(departed, ({ value }) => value);
  const counts = scale === 'none' && values.every(Number.isFinite);
  const params = {
    count: columns.length,
    columns: namesOf(table, columns),
    counts: String(counts),
  };
  return {
    counted: counts ? { columns, values } : undefined,
    notes: [{ code: 'constantVaries', level: 'warning', params }],
  };
}
