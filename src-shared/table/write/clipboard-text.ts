import Papa from 'papaparse';
import type { CsvStyle } from '#shared/table/settings';
import { guardFormula, guardNames } from './write-csv';

export type Rows = (string | number | null)[][];

/** Cells as a spreadsheet takes them from the clipboard, with every digit of each number. */
export function clipboardText(rows: Rows, style: CsvStyle): string {
  const textOf = (cell: Rows[number][number]) => {
    if (typeof cell === 'string') return guardFormula(cell);
    if (cell === null || !Number.isFinite(cell)) return '';
    return style === 'excel-semicolon' ? String(cell).replace('.', ',') : String(cell);
  };
  const texts = rows.map((row, at) =>
    at === 0 && row.every((cell) => typeof cell === 'string') ? guardNames(row) : row.map(textOf),
  );
  return Papa.unparse(texts, { delimiter: '\t', newline: '\n' });
}
