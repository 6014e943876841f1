import { quoteCell } from '#shared/table/write/write-csv';

/** The flag is left out where its value is the default, or absent. */
export function flag(
  name: string,
  value: string | number | boolean | undefined,
  usual?: typeof value,
): string[] {
  if (value === undefined || value === false || value === usual) return [];
  return value === true ? [name] : [name, String(value)];
}

export const listFlag = (name: string, items: string[] = []): string[] =>
  items.length > 0 ? [name, items.map(quoteCell).join(',')] : [];
