import type { Problem } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';

/** Each is its file's extension too. */
export const FORMS = ['xlsx', 'csv', 'parquet'] as const;
export type Form = (typeof FORMS)[number];

export const formOf = (path: string): Form | undefined =>
  FORMS.find((form) => path.toLowerCase().endsWith(`.${form}`));

/** `rows` does not count the header. */
export interface Size {
  rows: number;
  columns: number;
}

export const cellsIn = (...sizes: Size[]): number =>
  sizes.reduce((sum, { rows, columns }) => sum + rows * columns, 0);

/** Why tables of these sizes cannot go into this form together. Null where they can. */
export function formRefusal(form: Form, ...sizes: Size[]): Problem | null {
  const past = (code: Problem['code'], count: number, limit: number) =>
    count > limit ? { code, params: { count, limit } } : null;
  const most = (side: keyof Size) => Math.max(...sizes.map((size) => size[side]));
  if (form === 'csv') return null;
  if (form === 'parquet') return past('parquetColumns', most('columns'), LIMITS.parquetColumns);
  return (
    past('sheetRows', most('rows'), LIMITS.sheetRows - 1) ??
    past('sheetColumns', most('columns'), LIMITS.sheetColumns) ??
    past('workbookCells', cellsIn(...sizes), LIMITS.workbookCells)
  );
}
