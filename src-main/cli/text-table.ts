import { printable } from './terminal';

/** The first `textColumns` are set to the left, and the others to the right. */
export function textTable(rows: string[][], textColumns: number): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const line = (row: string[]) =>
    row
      .map((cell, column) =>
        column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
      )
      .join('  ');
  return printable(rows.map((row) => `${line(row).trimEnd()}\n`).join(''));
}
