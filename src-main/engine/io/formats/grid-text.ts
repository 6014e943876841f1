import { quoteCell } from '#shared/table/write/write-csv';

/** Sheets, data sets and transposed tables are turned into this text, so that one reader serves all. */
export const GRID_SYNTAX = { delimiter: '\t', countsRows: true };

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export function gridLine(cells: readonly unknown[]): string {
  return `${cells.map(gridCell).join(GRID_SYNTAX.delimiter)}\n`;
}

/** Numbers are written with the fewest digits that read back exactly. */
export function gridCell(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'string') return quoteCell(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return dateText(value);
  return quoteCell(
    JSON.stringify(value, (_key, part: unknown) =>
      typeof part === 'bigint' ? String(part) : part,
    ),
  );
}

/** A time of day, or a span whose hours go on past 24. */
export function durationText(ms: number): string {
  const hours = String(Math.floor(Math.abs(ms) / HOUR_MS)).padStart(2, '0');
  const rest = new Date(Math.abs(ms) % HOUR_MS).toISOString().slice(13, -1);
  return `${ms < 0 ? '-' : ''}${hours}${rest.replace('.000', '')}`;
}

export function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  return date
    .toISOString()
    .replace(/(?:T00:00:00)?\.000Z$|Z$/, '')
    .replace('T', ' ');
}
